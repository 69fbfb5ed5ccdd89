//! The web pages.

use std::collections::BTreeSet;

use norimono_rally_cabinet::RallyWorkshop;
use norimono_sim::Skill;

use crate::gallery::{maze, trial};
use crate::server::*;

const NAME: &str = "<i>\"A&n'n";
const TITLE: &str = "</title><script>alert(1)</script>";

/// The addresses in a page's attributes of some name.
fn addresses(page: &str, attribute: &str) -> Vec<String> {
    let opening = format!(" {attribute}=\"");
    page.split(&opening)
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().replace("&amp;", "&"))
        .collect()
}

#[test]
fn every_link_leads_somewhere_and_players_text_stays_text_on_every_page() {
    let server = Server::start();
    let ann = server.player(NAME);
    ann.publish(&maze(TITLE, 1)).granted();
    let entries = [ann.send(&lap(Skill::Hard, 1)), ann.send(&trial::<RallyWorkshop>(1, 1))]
        .map(|it| it.granted()["entry"]["id"].clone());
    server.player("Ben").send(&lap(Skill::Easy, 2)).granted();

    let (mut to_visit, mut seen, mut all) = (
        vec!["boards".to_owned(), format!("boards/{TSUKUBA}?limit=1")],
        BTreeSet::new(),
        String::new(),
    );
    while let Some(path) = to_visit.pop() {
        if path.starts_with('.') || path == "norimono.svg" || !seen.insert(path.clone()) {
            continue;
        }
        let reply = server.stranger().get(&path);
        assert_eq!(reply.status, 200, "{path}");
        let page = reply.text();
        if page.starts_with("<!DOCTYPE") {
            assert!(!page.contains("<script") && !page.contains("<i>"), "{path}: {page}");
            to_visit.extend([addresses(&page, "href"), addresses(&page, "src")].concat());
            all += &page;
        }
    }
    for part in ["boards/race", "players/1", "levels/", "api/levels/", "pages.css"] {
        assert!(seen.iter().any(|path| path.starts_with(part)), "{part} is not among {seen:?}");
    }
    assert!(
        seen.iter().any(|path| path.contains("after="))
            && seen.iter().any(|path| path.contains("before="))
    );
    assert!(
        all.contains("&lt;i&gt;&quot;A&amp;n'n") && all.contains("&lt;/title&gt;&lt;script&gt;")
    );
    assert!(entries.iter().all(|id| all.contains(&format!("href=\"./?entry={id}\""))
        && all.contains(&format!("./?entry={id}&amp;chase"))));
}

#[test]
fn a_page_that_is_not_there_says_so_without_repeating_markup() {
    let server = Server::start();
    server.player("Ann");
    assert!(server.stranger().get("players?name=ANN").text().contains("<bdi>Ann</bdi>"));
    for (path, status) in [
        ("players?name=%3Cscript%3E", 404),
        ("boards/%3Cscript%3E", 404),
        ("levels?sort=%3Cscript%3E", 400),
        ("players/x", 404),
    ] {
        let reply = server.stranger().get(path);
        assert!(
            reply.status == status
                && reply.text().starts_with("<!DOCTYPE")
                && !reply.text().contains("<script"),
            "{path}"
        );
    }
}
