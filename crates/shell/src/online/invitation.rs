//! A server's address and a room's link, as people type and paste them.

use std::fmt::{self, Display};
use std::net::{IpAddr, SocketAddr};

use http::Uri;
use norimono_net::Code;

/// Where a server's page is. It starts with `http://` or `https://`, and ends with a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ServerUrl(String);

impl ServerUrl {
    /// Reads a link or a bare address. With no scheme, a name such as `play.example` is taken to
    /// be behind HTTPS, and a number or anything with a port to be plain HTTP.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = bare(typed).split(['?', '#']).next()?;
        let (scheme, rest) = typed.split_once("://").unwrap_or(("", typed));
        let uri = Uri::try_from(format!("http://{rest}")).ok()?;
        let authority =
            uri.authority().filter(|it| !it.host().is_empty() && !it.as_str().contains('@'))?;
        let has_port = authority.as_str() != authority.host();
        let is_named =
            authority.host().contains('.') && authority.host().ends_with(char::is_alphabetic);
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            _ if has_port && authority.port_u16().is_none() => return None,
            "https" | "wss" => "https",
            "" if is_named && !has_port => "https",
            "http" | "ws" | "" => "http",
            _ => return None,
        };
        let folder = without_page(uri.path()).trim_end_matches("index.html").trim_end_matches('/');
        Some(Self(format!("{scheme}://{}{folder}/", authority.as_str().to_ascii_lowercase())))
    }

    /// Whether it means another server on each machine.
    pub fn is_this_machine(&self) -> bool {
        let host = Uri::try_from(&self.0)
            .ok()
            .and_then(|uri| Some(uri.host()?.trim_matches(['[', ']']).to_owned()));
        host.is_some_and(|host| {
            host == "localhost" || host.parse().is_ok_and(|it: IpAddr| it.is_loopback())
        })
    }

    /// Its WebSocket's address.
    pub fn socket(&self) -> String {
        format!("ws{}play", self.0.trim_start_matches("http"))
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        Self(format!("http://{address}/"))
    }
}

impl Display for ServerUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

/// A room on a server. It is shown as its link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    pub server: ServerUrl,
    pub code: Code,
}

impl Invitation {
    /// Finds a link, even among other words and with whatever a chat program has added to it.
    pub fn parse(typed: &str) -> Option<Self> {
        typed.split_whitespace().find_map(|word| {
            let mut parameters = word.split_once('?')?.1.split(['&', '#']);
            let code = parameters.find_map(|pair| {
                pair.to_ascii_lowercase().strip_prefix("room=").and_then(|it| Code::parse(bare(it)))
            })?;
            Some(Self { server: ServerUrl::parse(word)?, code })
        })
    }
}

impl Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}?room={}", self.server, self.code)
    }
}

/// A path without the page of world records that it ends in, if any. None of those ends in a slash or a
/// file's name, so a server can still be in a folder of such a name.
fn without_page(path: &str) -> &str {
    let strip = |path| {
        ["/boards", "/levels", "/players"].iter().find_map(|list| str::strip_suffix(path, list))
    };
    let item = path.rsplit_once('/').filter(|(_, last)| !["", "index.html"].contains(last));
    strip(path).or_else(|| strip(item?.0)).unwrap_or(path)
}

/// Without the quotes, brackets and stops that a sentence puts round it.
fn bare(typed: &str) -> &str {
    typed.trim_matches(|it: char| it.is_whitespace() || "<>()\"'“”‘’.,;!".contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_people_send_it() {
        let link = "http://192.168.1.20:7411/?room=ABCD-1234";
        for typed in [
            link,
            "192.168.1.20:7411?room=abcd1234",
            "  <HTTP://192.168.1.20:7411/index.html?utm=x&room=ABCD-1234#top>\n",
            "Come and play (http://192.168.1.20:7411/?room=ABCD-1234).",
        ] {
            assert_eq!(
                Invitation::parse(typed).map(|it| it.to_string()).as_deref(),
                Some(link),
                "{typed}"
            );
        }
        for typed in [
            "",
            "ABCD-1234",
            "http://a/?room=ABC",
            "javascript:x?room=ABCD-1234",
            "ftp://a/?room=ABCD-1234",
        ] {
            assert_eq!(Invitation::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn any_page_of_a_server_s_records_names_that_server() {
        let server = |path| ServerUrl::parse(&format!("a:1{path}")).unwrap().to_string();
        for page in
            ["/boards", "/boards?kind=event", "/boards/first-lap", "/levels/0f", "/players/7"]
        {
            assert_eq!(server(page), "http://a:1/", "{page}");
        }
        assert_eq!(server("/arcade/levels"), "http://a:1/arcade/");
        assert_eq!(["/boards/", "/boards/index.html"].map(server), ["http://a:1/boards/"; 2]);
    }

    #[test]
    fn a_server_s_socket_is_beside_its_page() {
        let socket =
            |typed| ServerUrl::parse(typed).map(|server| server.socket()).unwrap_or_default();
        assert_eq!(socket("Play.Example"), "wss://play.example/play");
        assert_eq!(socket("https://play.example/arcade/"), "wss://play.example/arcade/play");
        assert_eq!(socket("localhost:7411"), "ws://localhost:7411/play");
        assert_eq!(socket("http://[::1]:80"), "ws://[::1]:80/play");
        assert_eq!(["", "a b", "http://", "a:99999", "me@there"].map(socket), [""; 5]);
    }
}
