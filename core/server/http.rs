//! HTTP: the page's files, its calls, and the bounds on a request.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde_json::json;

use super::guard::Guard;
use super::worker::Worker;
use super::{SharedApp, lock, tablet_file};
use crate::source::MAX_BYTES;
use crate::text::{Lang, msg};
use crate::web;

const MOST_HEADER_BYTES: usize = 64 << 10;

/// A call that brings a file may hold a whole class.
const MOST_UPLOAD_BYTES: usize = 64 << 20;

/// How long a request may take to arrive.
const PATIENCE: Duration = Duration::from_secs(20);

/// The page loads its own files and nothing else, and runs no script or style that is written inside it.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub struct Site {
    pub guard: Guard,
    pub shared: Arc<SharedApp>,
    pub worker: Worker,
    /// The language that the page starts in.
    pub lang: Lang,
}

type Reply = Response<Full<Bytes>>;

/// Answers on a thread of its own.
pub fn serve(listener: TcpListener, site: Site) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().enable_time().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    std::thread::Builder::new().spawn(move || runtime.block_on(accept(listener, Arc::new(site)))).map(drop)
}

async fn accept(listener: tokio::net::TcpListener, site: Arc<Site>) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // There may be no file descriptor left, until some connection ends.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let site = site.clone();
        let service = hyper::service::service_fn(move |request| {
            let site = site.clone();
            async move {
                Ok::<_, Infallible>(secured(
                    site.answer(request).await.unwrap_or_else(|status| site.refusal(status)),
                ))
            }
        });
        let mut builder = hyper::server::conn::http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MOST_HEADER_BYTES);
        tokio::spawn(builder.serve_connection(TokioIo::new(stream), service));
    }
}

impl Site {
    async fn answer(&self, request: Request<Incoming>) -> Result<Reply, StatusCode> {
        let (head, body) = request.into_parts();
        let path = self.guard.admit(&head.uri, &head.headers)?;
        let most = if path == "/upload" { MOST_UPLOAD_BYTES } else { MAX_BYTES };
        if body.size_hint().lower() > most as u64 {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        match (head.method, path) {
            (Method::POST, "/call" | "/upload") => {
                let read = tokio::time::timeout(PATIENCE, Limited::new(body, most).collect()).await;
                let bytes = read
                    .map_err(|_| StatusCode::REQUEST_TIMEOUT)?
                    .map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
                let call = serde_json::from_slice(&bytes.to_bytes()).map_err(|_| StatusCode::BAD_REQUEST)?;
                Ok(json_reply(&self.worker.call(call).await.ok_or(StatusCode::INTERNAL_SERVER_ERROR)?))
            }
            (Method::POST, "/stop") => {
                self.worker.stop();
                Ok(json_reply(&json!({})))
            }
            (Method::GET, "/pulse") => {
                let (lead, address) = lock(&self.shared.lead).clone();
                let revision = self.shared.revision.load(Ordering::SeqCst);
                Ok(json_reply(
                    &json!({"revision": revision, "lead": lead, "address": address, "done": self.worker.progress()}),
                ))
            }
            (Method::GET, "/labels") => {
                Ok(json_reply(&json!({"lang": self.lang.code(), "labels": web::labels()})))
            }
            (Method::GET, "/tablet-file") => Ok(json_reply(&json!(tablet_file::find()))),
            // The page's files are named from its own address, which must end with a slash.
            (Method::GET, "") => {
                let mut reply = plain(StatusCode::TEMPORARY_REDIRECT, String::new());
                reply
                    .headers_mut()
                    .extend(HeaderValue::try_from(self.guard.address()).map(|to| (header::LOCATION, to)));
                Ok(reply)
            }
            (Method::GET | Method::HEAD, path) => {
                let name =
                    if path == "/" { "index.html" } else { path.strip_prefix('/').unwrap_or_default() };
                let (bytes, media_type) = web::file(name).ok_or(StatusCode::NOT_FOUND)?;
                Ok(typed(Response::new(bytes.into_owned().into()), media_type))
            }
            _ => Err(StatusCode::METHOD_NOT_ALLOWED),
        }
    }

    /// Whoever meets this is most often a user with the address of an earlier run.
    fn refusal(&self, status: StatusCode) -> Reply {
        plain(status, msg!("web-refused").words(self.lang))
    }
}

fn typed(mut reply: Reply, media_type: &'static str) -> Reply {
    reply.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    reply
}

fn plain(status: StatusCode, text: String) -> Reply {
    let mut reply = typed(Response::new(text.into()), "text/plain; charset=utf-8");
    *reply.status_mut() = status;
    reply
}

fn json_reply(value: &serde_json::Value) -> Reply {
    typed(Response::new(value.to_string().into()), "application/json")
}

fn secured(mut reply: Reply) -> Reply {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    reply.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    reply
}
