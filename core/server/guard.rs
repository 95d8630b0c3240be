//! Who may talk to the server: only a page that it served itself, to somebody who was given its address.

use hyper::header::{HOST, HeaderName, ORIGIN};
use hyper::{HeaderMap, StatusCode, Uri};

pub struct Guard {
    /// Other programs and other users of the computer can reach the port, but do not know this.
    token: String,
    port: u16,
}

impl Guard {
    pub fn new(port: u16) -> Guard {
        Guard { token: format!("{:032x}", rand::random::<u128>()), port }
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// The path after the token, if the request is let in.
    pub fn admit<'a>(&self, uri: &'a Uri, headers: &HeaderMap) -> Result<&'a str, StatusCode> {
        // Another name that leads to 127.0.0.1 would make a stranger's site the page's own origin.
        let is_ours = |authority: &str| {
            let (name, port) = authority.split_once(':').unwrap_or((authority, "80"));
            ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
        };
        let all = |name: HeaderName, scheme: &str| {
            headers.get_all(name).iter().all(|value| {
                value.to_str().ok().and_then(|value| value.strip_prefix(scheme)).is_some_and(is_ours)
            })
        };
        let is_local = headers.contains_key(HOST)
            && all(HOST, "")
            && uri.authority().is_none()
            && all(ORIGIN, "http://");
        let (token, rest) =
            uri.path().get(1..).and_then(|path| path.split_at_checked(self.token.len())).unwrap_or_default();
        if is_local && self.is_token(token) { Ok(rest) } else { Err(StatusCode::FORBIDDEN) }
    }

    /// It takes the same time wherever the first wrong letter is.
    fn is_token(&self, given: &str) -> bool {
        let difference = given
            .bytes()
            .zip(self.token.bytes())
            .fold(0, |difference, (one, other)| difference | (one ^ other));
        given.len() == self.token.len() && difference == 0
    }
}
