//! The page's address, as other people and their phones can open it.

use web_sys::Url;

use crate::app::App;
use crate::error::{Result, error, quoted};
use crate::ui::platform::window;

/// The page's address for other people. Its query may hold a token, and so is left out.
pub fn page() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

fn is_loopback(host: &str) -> bool {
    let is_numeric = host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    ["localhost", "[::1]", "0.0.0.0"].contains(&host)
        || host.ends_with(".localhost")
        || is_numeric && host.starts_with("127.")
}

/// Whether only this computer can open the page's address.
pub fn is_local() -> bool {
    window().location().hostname().is_ok_and(|host| is_loopback(&host))
}

/// The address that QR codes lead to, if there is one that a phone can open.
pub fn for_phones(app: &App) -> Option<String> {
    Some(if is_local() { app.make.public_address.clone() } else { page() })
        .filter(|address| !address.is_empty())
}

/// Reads where the user says that the page is published. Empty text stays empty.
pub fn read_public(text: &str) -> Result<String> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(String::new());
    }
    // A server that goes by a number or a port is on a local network, and has no certificate.
    let host = text.split('/').next().unwrap_or(text);
    let is_local = host.contains(':') || host.split('.').all(|part| part.parse::<u8>().is_ok());
    let scheme = if is_local { "http" } else { "https" };
    let with_scheme =
        if text.contains("://") { text.to_owned() } else { format!("{scheme}://{text}") };
    let is_on_the_web = |url: &Url| {
        url.protocol().starts_with("http") && !text.contains(' ') && text.contains(['.', ':'])
    };
    let url = Url::new(&with_scheme).ok().filter(is_on_the_web).ok_or_else(|| {
        error!("{} is not a web address, such as https://example.org/mazelab/", quoted(text))
    })?;
    if is_loopback(&url.hostname()) {
        return Err(error!("Only this computer can open {}", url.hostname()));
    }
    Ok(url.origin() + &url.pathname())
}
