//! Capture the flag.

use norimono_sim::{Lifetime, Outcome};

use crate::{Contest, Custody, Event, Flag, FlagNews, Flags, Tanks};

impl Tanks {
    /// Each team's flag, in a game that has them.
    pub fn flags(&self) -> Option<&[Flag; 2]> {
        matches!(self.tuning.contest, Contest::Flags(_)).then_some(&self.flags)
    }

    /// Whether a seat is carrying the other team's flag.
    pub fn is_carrier(&self, seat: usize) -> bool {
        self.flags.iter().any(|flag| flag.custody == Custody::Carried(seat as u8))
    }

    /// The share of its speed that a seat's tank has, with what it carries.
    pub(crate) fn burden(&self, seat: usize) -> f32 {
        match self.tuning.contest {
            Contest::Flags(rules) if self.is_carrier(seat) => rules.carrier_pace,
            _ => 1.0,
        }
    }

    pub(crate) fn move_flags(&mut self, events: &mut Vec<Event>) {
        let (Contest::Flags(rules), None) = (self.tuning.contest, self.outcome) else { return };
        // Both are judged before either changes, so neither team is first.
        let news = [0, 1].map(|team| self.flag_news(team, &rules));
        for (team, news) in (0..).zip(news) {
            let flag = &mut self.flags[usize::from(team)];
            match (&mut flag.custody, news) {
                (_, Some(news)) => self.settle_flag(team, news, &rules),
                (Custody::Carried(seat), None) => {
                    flag.place = self.tanks[usize::from(*seat)].place()
                }
                (Custody::Dropped(wait), None) => _ = wait.tick(),
                (Custody::Home, None) => {}
            }
            events.extend(news.map(|news| Event::Flag { team, news }));
        }
    }

    fn flag_news(&self, team: u8, rules: &Flags) -> Option<FlagNews> {
        let (flag, other) = (&self.flags[usize::from(team)], &self.flags[1 - usize::from(team)]);
        let distance = |seat: u8| self.tanks[usize::from(seat)].place().distance(flag.place);
        let seats =
            (0..self.tanks.len() as u8).filter(|&seat| self.tanks[usize::from(seat)].is_alive());
        let is_own = |seat: u8| self.tanks[usize::from(seat)].team == team;
        let touching = seats.filter(|&seat| {
            distance(seat) < rules.reach && !(is_own(seat) && flag.custody == Custody::Home)
        });
        match (flag.custody, touching.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))) {
            (Custody::Carried(seat), _) => {
                let carrier = &self.tanks[usize::from(seat)];
                let is_home = carrier.place().distance(other.base) < rules.reach;
                match carrier.is_alive() {
                    true => (is_home && other.custody == Custody::Home)
                        .then_some(FlagNews::Captured(seat)),
                    false => Some(FlagNews::Dropped(seat)),
                }
            }
            (_, Some(seat)) if is_own(seat) => Some(FlagNews::Returned(Some(seat))),
            (_, Some(seat)) => Some(FlagNews::Taken(seat)),
            (Custody::Dropped(wait), None) if wait.is_over() => Some(FlagNews::Returned(None)),
            _ => None,
        }
    }

    fn settle_flag(&mut self, team: u8, news: FlagNews, rules: &Flags) {
        let flag = &mut self.flags[usize::from(team)];
        if let (FlagNews::Taken(seat), Custody::Home) = (news, flag.custody) {
            let thief = &mut self.tanks[usize::from(seat)];
            thief.repair(rules.repair, self.tuning.class(thief.kind));
            thief.shield = Lifetime::new(rules.getaway);
        }
        (flag.custody, flag.place) = match news {
            FlagNews::Taken(seat) => (Custody::Carried(seat), flag.place),
            FlagNews::Dropped(_) => {
                (Custody::Dropped(Lifetime::new(rules.return_after)), flag.place)
            }
            FlagNews::Returned(_) | FlagNews::Captured(_) => (Custody::Home, flag.base),
        };
        match news {
            FlagNews::Returned(Some(seat)) => {
                self.count(seat, |it| it.points = it.points.saturating_add(rules.return_points))
            }
            FlagNews::Captured(seat) => {
                self.flags[1 - usize::from(team)].captures += 1;
                self.count(seat, |it| {
                    (it.captures, it.points) =
                        (it.captures + 1, it.points.saturating_add(rules.capture_points));
                });
            }
            _ => {}
        }
    }

    pub(crate) fn judge_flags(&mut self, rules: &Flags) {
        let [first, second] = self.flags.map(|flag| flag.captures);
        let is_decided = first.max(second) >= rules.captures || self.tick >= rules.time_limit;
        let leader = u8::from(second > first);
        if first == second {
            self.outcome = (self.tick >= rules.overtime_limit).then_some(Outcome::Finished);
        } else if is_decided && self.tanks[..self.players()].iter().any(|tank| tank.team == leader)
        {
            self.bonus += rules.win_bonus;
            self.outcome = Some(self.victory_of(leader));
        } else if is_decided {
            self.outcome = Some(Outcome::Lost);
        }
    }
}
