//! How text reaches the reader: language, width, colour, and which characters the screen has.

use anstyle::AnsiColor;
use comfy_table::{ColumnConstraint, ContentArrangement, Table, Width, presets};
use unicode_width::UnicodeWidthStr;

use crate::games::Side;
use crate::text::{Arg, Lang, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub lang: Lang,
    /// Draw with ASCII only. Letters keep their accents.
    pub ascii: bool,
    pub color: bool,
    pub width: usize,
}

/// A colour, by what it is for. It only ever repeats what the characters say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Strong,
    Faint,
    Wood,
    Good,
    Bad,
    Marked,
    Piece(Side),
}

impl Style {
    pub fn plain(lang: Lang) -> Style {
        Style { lang, ascii: false, color: false, width: 80 }
    }

    /// On one line, however long.
    pub fn words(&self, what: impl Into<Arg>) -> String {
        self.glyphs(&what.into().words(self.lang))
    }

    /// Wrapped to the width.
    pub fn say(&self, what: impl Into<Arg>) -> String {
        self.wrap(&self.words(what), "", "")
    }

    /// Each message on its own lines.
    pub fn say_all(&self, messages: impl IntoIterator<Item = Message>) -> String {
        messages.into_iter().map(|message| self.say(message)).collect::<Vec<_>>().join("\n")
    }

    pub fn heading(&self, what: impl Into<Arg>) -> String {
        self.paint(Ink::Strong, &self.say(what))
    }

    pub fn bullet(&self, what: impl Into<Arg>) -> String {
        self.wrap(&self.words(what), &self.glyphs("• "), "  ")
    }

    pub fn wrap(&self, text: &str, first_indent: &str, indent: &str) -> String {
        let options = textwrap::Options::new(self.width)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        // Something to type is easier to copy when it is on one line. The mark cannot be in a printable text.
        const GLUE: &str = "\u{2066}";
        let glued = |(index, piece): (usize, &str)| {
            let is_code = index % 2 == 1 && piece.len() < self.width / 2;
            if is_code { piece.replace(' ', &format!("\u{a0}{GLUE}")) } else { piece.to_owned() }
        };
        let text = text.split('`').enumerate().map(glued).collect::<Vec<_>>().join("`");
        let options = options.initial_indent(first_indent).subsequent_indent(indent);
        textwrap::fill(&text, options).replace(&format!("\u{a0}{GLUE}"), " ")
    }

    /// Replaces what an ASCII screen lacks.
    pub fn glyphs(&self, text: &str) -> String {
        if !self.ascii {
            // The fonts of the older Windows console have no rounded corners.
            let corners =
                [('╭', "┌"), ('╮', "┐"), ('╰', "└"), ('╯', "┘")].into_iter().filter(|_| cfg!(windows));
            return corners.fold(text.to_owned(), |text, (round, square)| text.replace(round, square));
        }
        let plain = |c| match c {
            '─' | '–' | '—' | '−' | '•' => '-',
            '│' => '|',
            '█' => '#',
            '░' => ':',
            '\u{2500}'..='\u{257f}' => '+',
            '←' => '<',
            '→' => '>',
            '▲' => '^',
            '▼' => 'v',
            '·' => '.',
            '×' => 'x',
            '’' => '\'',
            '«' | '»' | '“' | '”' => '"',
            '\u{a0}' | '\u{202f}' => ' ',
            c => c,
        };
        text.replace("«\u{a0}", "\"")
            .replace("\u{a0}»", "\"")
            .replace('…', "...")
            .replace('±', "+/-")
            .chars()
            .map(plain)
            .collect()
    }

    pub fn paint(&self, ink: Ink, text: &str) -> String {
        let plain = anstyle::Style::new();
        let look = match ink {
            _ if !self.color => plain,
            Ink::Plain => plain,
            Ink::Strong => plain.bold(),
            Ink::Faint => plain.dimmed(),
            Ink::Wood => AnsiColor::Yellow.on_default(),
            Ink::Good => AnsiColor::Green.on_default().bold(),
            Ink::Bad | Ink::Piece(Side::First) => AnsiColor::Red.on_default().bold(),
            Ink::Piece(Side::Second) => plain.bold(),
            Ink::Marked => plain.invert(),
        };
        format!("{look}{}{look:#}", self.glyphs(text))
    }

    pub fn table(
        &self,
        header: impl IntoIterator<Item = Arg>,
        rows: impl IntoIterator<Item = Vec<Arg>>,
    ) -> String {
        let cells = |row: Vec<Arg>| row.into_iter().map(|cell| self.words(cell)).collect::<Vec<_>>();
        let mut table = Table::new();
        table
            .load_style(if self.ascii { presets::ASCII_FULL_CONDENSED } else { presets::UTF8_FULL_CONDENSED })
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(self.width.try_into().unwrap_or(u16::MAX))
            .add_rows(rows.into_iter().map(cells));
        let header = cells(header.into_iter().collect());
        if !header.is_empty() {
            table.set_header(header);
        }
        keep_words_whole(&mut table, self.width);
        table.to_string().replace('┆', "│")
    }

    /// Two drawings next to each other, or one above the other when they do not fit.
    pub fn side_by_side(&self, left: &str, right: &str) -> String {
        const GAP: usize = 2;
        let width = |line: &str| anstream::adapter::strip_str(line).to_string().width();
        let [left_width, right_width] = [left, right].map(|text| text.lines().map(width).max().unwrap_or(0));
        if left_width + GAP + right_width > self.width {
            return format!("{left}\n\n{right}");
        }
        let (mut lefts, mut rights) = (left.lines(), right.lines());
        let pairs =
            std::iter::from_fn(|| Some((lefts.next(), rights.next())).filter(|pair| *pair != (None, None)));
        let join = |(left, right): (Option<&str>, Option<&str>)| {
            let left = left.unwrap_or_default();
            let line =
                format!("{left}{}{}", " ".repeat(left_width + GAP - width(left)), right.unwrap_or_default());
            line.trim_end().to_owned()
        };
        pairs.map(join).collect::<Vec<_>>().join("\n")
    }
}

/// Gives each column room for its longest word, if they all fit in `width`: a key that is cut cannot be copied.
fn keep_words_whole(table: &mut Table, width: usize) {
    const PADDING: usize = 2;
    let longest_word = |column| {
        let cells: Vec<_> = table.column_cells_iter(column).flatten().map(|cell| cell.content()).collect();
        cells.iter().flat_map(|cell| cell.split([' ', '\n'])).map(|word| word.width()).max().unwrap_or(0)
    };
    let least: Vec<_> =
        (0..table.column_iter().count()).map(|column| longest_word(column) + PADDING).collect();
    let borders = least.len() + 1;
    if least.iter().sum::<usize>() + borders <= width {
        let at_least = |width: usize| Width::Fixed(width.try_into().unwrap_or(u16::MAX));
        table.set_constraints(least.into_iter().map(at_least).map(ColumnConstraint::LowerBoundary));
    }
}
