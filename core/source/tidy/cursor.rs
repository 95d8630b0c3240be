//! A place in the typed text, and the tidied text up to there. Both always have the same number of lines.

pub(super) struct Cursor<'a> {
    text: &'a str,
    tab_width: usize,
    /// In bytes.
    pub at: usize,
    /// Where the current line ends, without and with its trailing blanks.
    body_end: usize,
    line_end: usize,
    pub out: String,
}

/// A line that is not blank.
pub(super) struct Line<'a> {
    pub start: usize,
    /// In columns, whatever the blanks.
    pub indent: usize,
    /// The leading plain spaces, which are all that YAML counts.
    pub spaces: usize,
    pub body: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, tab_width: usize) -> Cursor<'a> {
        let mut cursor = Cursor { text, tab_width, at: 0, body_end: 0, line_end: 0, out: String::new() };
        cursor.enter_line(0);
        cursor
    }

    fn enter_line(&mut self, start: usize) {
        let line = self.text[start..].split('\n').next().unwrap_or_default();
        (self.at, self.body_end, self.line_end) = (start, start + line.trim_end().len(), start + line.len());
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.text.len()
    }

    /// What is left of the text.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// What is left of the line, without its trailing blanks.
    pub fn line(&self) -> &'a str {
        &self.text[self.at..self.body_end.max(self.at)]
    }

    /// What is left of the line, with them.
    pub fn whole_line(&self) -> &'a str {
        &self.text[self.at..self.line_end]
    }

    /// Copies that many bytes of the line.
    pub fn copy(&mut self, length: usize) {
        self.replace(length, &self.rest()[..length]);
    }

    pub fn replace(&mut self, length: usize, with: &str) {
        self.at += length;
        self.out.push_str(with);
    }

    /// Copies a run of blanks of any kind as plain spaces, and returns their number.
    pub fn blanks(&mut self) -> usize {
        let blanks = leading_blanks(self.line());
        let count = blanks.chars().count();
        self.replace(blanks.len(), &" ".repeat(count));
        count
    }

    /// Copies the blanks at the start of a line as plain spaces, and returns their width.
    pub fn indentation(&mut self) -> usize {
        let blanks = leading_blanks(self.line());
        let width = self.width(blanks);
        self.replace(blanks.len(), &" ".repeat(width));
        width
    }

    fn width(&self, blanks: &str) -> usize {
        let tab = self.tab_width;
        blanks.chars().fold(0, |at, blank| if blank == '\t' { at + tab - at % tab } else { at + 1 })
    }

    /// Leaves out the rest of the line, and goes to the next.
    pub fn next_line(&mut self) {
        if self.line_end < self.text.len() {
            self.out.push('\n');
        }
        self.enter_line((self.line_end + 1).min(self.text.len()));
    }

    /// The lines after the current one that are not blank.
    pub fn lines_below(&self) -> impl Iterator<Item = Line<'a>> {
        let mut next = self.line_end + 1;
        let lines = self.text.get(next..).unwrap_or_default().split('\n').map(move |line| {
            let start = next;
            next += line.len() + 1;
            let spaces = line.len() - line.trim_start_matches(' ').len();
            Line { start, indent: self.width(leading_blanks(line)), spaces, body: line.trim() }
        });
        lines.filter(|line| !line.body.is_empty())
    }

    /// A point on the current line to [go back](Cursor::rewind) to.
    pub fn mark(&self) -> (usize, usize) {
        (self.at, self.out.len())
    }

    pub fn rewind(&mut self, (at, written): (usize, usize)) {
        self.at = at;
        self.out.truncate(written);
    }
}

fn leading_blanks(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}
