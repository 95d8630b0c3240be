//! Single values outside brackets: after `|` or `>`, in quotes, or plain.

use super::cursor::Line;
use super::words::{self, ends_here, quote};
use super::{Content, Tidier};
use crate::text::{Problem, Result, excerpt, msg};

impl<'a> Tidier<'a> {
    /// Reads a block scalar, unless this is a sentence that starts like one.
    pub(super) fn block_scalar(&mut self) -> bool {
        let value = self.cursor.line();
        let header = &value
            [..value.len() - value[1..].trim_start_matches(|c| matches!(c, '+' | '-' | '1'..='9')).len()];
        if header.len() > 3 || !ends_here(&value[header.len()..]) {
            return false;
        }
        let (above, least) = (self.above(), self.above().unwrap_or(0));
        let stated = header.chars().find_map(|c| c.to_digit(10)).map(|more| least + more as usize);
        let first = self.cursor.lines_below().next().filter(|line| Some(line.indent) > above);
        let (first_start, found) = first.map_or((0, 0), |line| {
            (line.start, if Some(line.spaces) > above { line.spaces } else { line.indent })
        });
        let indent = stated.unwrap_or(found);

        // Folded into one line, code would end at its first `//`.
        let header =
            if self.content() == Content::Code { header.replace('>', "|") } else { header.to_owned() };
        self.cursor.replace(header.len(), &header);
        // The parser cannot tell the indentation by itself when the text starts with a tab.
        let starts_with_tab =
            self.source.text.get(first_start + indent..).is_some_and(|text| text.starts_with('\t'));
        if stated.is_none() && starts_with_tab && (least + 1..=least + 9).contains(&indent) {
            self.cursor.out.push_str(&(indent - least).to_string());
        }
        self.extend_entries();
        let is_inside =
            |line: &Line| Some(line.indent) > above && (line.indent >= indent || !line.body.starts_with('#'));
        let outside = self.cursor.lines_below().find(|line| !is_inside(line));
        let end = outside.map_or(self.source.text.len(), |line| line.start);
        let is_last_line = |tidier: &Self| tidier.cursor.at + tidier.cursor.whole_line().len() + 1 >= end;
        while !is_last_line(self) {
            self.end_line();
            // Trailing blanks are dropped: nobody can see them.
            if self.cursor.line().bytes().take_while(|&byte| byte == b' ').count() < indent {
                self.cursor.indentation();
            }
            if let length @ 1.. = self.cursor.line().len() {
                self.cursor.copy(length);
                self.extend_entries();
            }
        }
        true
    }

    /// Reads a value in straight quotes, unless this is a sentence that starts with a quotation.
    pub(super) fn quoted_value(&mut self) -> bool {
        let line = self.cursor.line();
        let goes_on = words::quoted_length(line).is_some_and(|length| !ends_here(&line[length..]));
        if !goes_on {
            self.quoted();
        }
        !goes_on
    }

    /// Copies a string in straight quotes, over any number of lines. One that is never closed is the parser's to report.
    pub(super) fn quoted(&mut self) {
        let rest = self.cursor.rest();
        let end = self.cursor.at + words::quoted_length(rest).unwrap_or(rest.len());
        loop {
            self.cursor.copy(self.cursor.whole_line().len().min(end - self.cursor.at));
            if self.cursor.at == end {
                return self.extend_entries();
            }
            self.cursor.next_line();
            let spaces = self.cursor.line().bytes().take_while(|&byte| byte == b' ').count();
            if Some(spaces) <= self.above() {
                self.cursor.indentation();
            }
        }
    }

    /// Reads a whole value between quotes that YAML does not know, or that hold a lone apostrophe.
    pub(super) fn curly_quoted(&mut self) -> bool {
        let (line, is_data) = (self.cursor.line(), self.content() == Content::Data);
        let uncommented = words::comment_start(line).map(|cut| line[..cut].trim_end()).filter(|_| is_data);
        let found = [Some(line), uncommented].into_iter().flatten().find_map(|value| {
            Some((value.len(), words::unquote(value, is_data)?))
                .filter(|_| self.next_line_of_text().is_none())
        });
        let Some((length, inner)) = found else { return false };
        self.cursor.replace(length, &quote(inner));
        self.extend_entries();
        true
    }

    /// Reads an unquoted value, and puts it in quotes if it is a sentence or code.
    pub(super) fn plain(&mut self) -> Result<()> {
        let (line, content) = (self.cursor.line(), self.content());
        let word = line[..words::comment_start(line).unwrap_or(line.len())].trim_end();
        let is_alias = word.strip_prefix('*').is_some_and(|name| self.anchors.contains(name));
        if content != Content::Data
            && (is_alias || words::is_null(word))
            && self.next_line_of_text().is_none()
        {
            self.cursor.copy(word.len());
            self.extend_entries();
            return Ok(());
        }
        let (mark, line_break) = match content {
            Content::Data => ("", ""),
            Content::Prose => ("'", ""),
            Content::Code => ("\"", "\\n\\"),
        };
        self.cursor.out.push_str(mark);
        loop {
            let text = self.before_comment()?;
            let tidied = match content {
                Content::Data => words::with_plain_spaces(text),
                Content::Prose => text.replace('\'', "''"),
                Content::Code => text.replace('\\', "\\\\").replace('"', "\\\""),
            };
            self.cursor.replace(text.len(), &tidied);
            self.extend_entries();
            let Some(next) = self.next_line_of_text() else { break };
            self.cursor.out.push_str(line_break);
            while self.cursor.at < next {
                let comment = self.cursor.line().trim_start();
                let end = self.cursor.at + self.cursor.line().len();
                self.comments.extend((!comment.is_empty()).then(|| end - comment.len()..end));
                self.cursor.next_line();
            }
            self.cursor.indentation();
        }
        self.cursor.out.push_str(mark);
        Ok(())
    }

    /// Where the line starts that carries on an unquoted value, if one does.
    fn next_line_of_text(&self) -> Option<usize> {
        let is_data = self.content() == Content::Data;
        let is_under = |line: &Line| Some(line.indent) > self.above();
        // Under a sentence, `#3` is more of it, for `before_comment` to report.
        let is_comment = |line: &Line| {
            let after = line.body.strip_prefix('#');
            let may_be_text = |after: &str| after.starts_with(|c: char| c.is_numeric() || c == '{');
            after.is_some_and(|after| is_data || !is_under(line) || !may_be_text(after))
        };
        let line = self.cursor.lines_below().find(|line| !is_comment(line)).filter(is_under)?;
        (is_data || !words::is_misplaced_key(line.body)).then_some(line.start)
    }

    /// The line up to its comment. YAML ends a sentence at ` #`, which may or may not be what its author meant.
    fn before_comment(&mut self) -> Result<&'a str> {
        let line = self.cursor.line();
        let Some(cut) = words::comment_start(line) else { return Ok(line) };
        let (kept, comment) = line.split_at(cut);
        if self.content() != Content::Data {
            let problem = Problem::from(msg!("yaml-cut-text", comment = excerpt(comment)));
            if words::after_sign(comment, &["#"]).is_none() {
                return Err(self.place(problem, comment));
            }
            self.warn(problem, comment);
        }
        Ok(kept.trim_end())
    }
}
