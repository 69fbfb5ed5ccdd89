//! Waves of enemies, and what ends a game.

use norimono_sim::{Lifetime, Outcome, SeatResult};

use crate::{Contest, Event, Kind, Life, Match, Tank, Tanks, Wave, Waves};

/// The seats that a wave's tanks take by turns.
pub(crate) const ENEMY_SEATS: u8 = 8;
pub(crate) const ENEMY_TEAM: u8 = 1;

/// The kinds that [`Waves::debuts`] brings in.
const DEBUTANTS: [Kind; 3] = [Kind::Line, Kind::Howitzer, Kind::Heavy];
/// What a wave is drawn from, of the kinds that have had their debut.
const MIX: [Kind; 8] = {
    use Kind::{Heavy, Howitzer, Line, Scout};
    [Scout, Scout, Line, Line, Line, Howitzer, Heavy, Scout]
};

impl Waves {
    fn size(&self, number: u32) -> u32 {
        self.first + self.growth * (number - 1)
    }
}

impl Tanks {
    /// How far the waves have come, in a game that has them.
    pub fn wave(&self) -> Option<Wave> {
        matches!(self.tuning.contest, Contest::Waves(_)).then_some(self.wave)
    }

    /// The tanks that a seat can still lose, in a game that counts them. Only players have any.
    pub fn lives(&self, seat: usize) -> Option<u32> {
        let player = self.tanks[..self.players()].get(seat);
        match self.tuning.contest {
            Contest::Waves(waves) => Some(
                player.map_or(0, |tank| u32::from(waves.lives).saturating_sub(tank.tally.deaths)),
            ),
            Contest::Campaign(_) => Some(player.map_or(0, |_| self.progress.lives[seat].into())),
            _ => None,
        }
    }

    /// The factor on the damage that a seat does to a kind of tank. The enemy's rises with each wave or mission.
    pub(crate) fn damage_factor(&self, seat: u8, target: Kind) -> f32 {
        match self.tuning.contest {
            Contest::Waves(waves) if seat >= self.players => {
                1.0 + waves.harm_growth * self.wave.number.saturating_sub(1) as f32
            }
            Contest::Campaign(rules) if seat >= self.players => {
                rules.harm + rules.harm_growth * f32::from(self.progress.mission)
            }
            Contest::Campaign(rules) if target.is_fixed() || target.is_boss() => 1.0 / rules.odds,
            _ => 1.0,
        }
    }

    pub(crate) fn send_waves(&mut self, events: &mut Vec<Event>) {
        let (Contest::Waves(waves), None) = (self.tuning.contest, self.outcome) else { return };
        self.wave.wait.tick();
        let on_field = self.foes(0).count() as u32;
        let Wave { number, cleared, to_come, wait } = self.wave;
        debug_assert!((cleared..=cleared + 1).contains(&number), "one wave is fought at a time");
        if cleared == number {
            if wait.is_over() {
                (self.wave.number, self.wave.to_come) = (number + 1, waves.size(number + 1));
                events.push(Event::WaveBegan { number: number + 1 });
            }
        } else if to_come + on_field == 0 {
            self.clear_wave(&waves, events);
        } else if to_come > 0 && wait.is_over() && on_field < waves.at_once + number / 2 {
            self.send_enemy(&waves, events);
        }
    }

    fn send_enemy(&mut self, waves: &Waves, events: &mut Vec<Event>) {
        let is_empty = |seat: &u8| self.tanks[usize::from(*seat)].life == Life::Away;
        let Some(seat) = (self.players..self.tanks.len() as u8).find(is_empty) else { return };
        let kind = self.next_kind(waves);
        if self.arrive(seat, kind) {
            self.wave.to_come -= 1;
            self.wave.wait = Lifetime::new(waves.spacing);
            events.push(Event::Arrived { seat });
        }
    }

    /// A kind leads the wave of its debut. The others are drawn by lot.
    fn next_kind(&mut self, waves: &Waves) -> Kind {
        let Wave { number, to_come, .. } = self.wave;
        let debut = |kind: Kind| {
            DEBUTANTS.iter().position(|it| *it == kind).map_or(0, |index| waves.debuts[index])
        };
        let leader = DEBUTANTS.into_iter().find(|kind| debut(*kind) == number);
        leader.filter(|_| to_come == waves.size(number)).unwrap_or_else(|| {
            let mut ready = MIX.into_iter().filter(|kind| debut(*kind) <= number);
            let lot = self.rng.below(ready.clone().count() as u32);
            ready.nth(lot as usize).unwrap_or(Kind::Scout)
        })
    }

    fn clear_wave(&mut self, waves: &Waves, events: &mut Vec<Event>) {
        let number = self.wave.number;
        let bonus = waves.bonus.saturating_mul(number);
        (self.wave.cleared, self.wave.wait) = (number, Lifetime::new(waves.rest));
        self.bonus = self.bonus.saturating_add(bonus);
        for tank in self.tanks.iter_mut().filter(|tank| tank.is_alive()) {
            tank.repair(waves.repair, self.tuning.class(tank.kind));
        }
        events.push(Event::WaveCleared { number, bonus });
    }

    /// A team's kills.
    pub fn kills_of(&self, team: u8) -> u32 {
        self.tanks.iter().filter(|tank| tank.team == team).map(|tank| tank.tally.kills).sum()
    }

    /// What a team has toward winning: its captures in a game of flags, and otherwise its kills.
    pub fn score_of(&self, team: u8) -> u32 {
        self.flags().map_or_else(|| self.kills_of(team), |flags| flags[usize::from(team)].captures)
    }

    /// Whether the players are comrades, against enemies who come and go.
    pub fn is_cooperative(&self) -> bool {
        matches!(self.tuning.contest, Contest::Waves(_) | Contest::Campaign(_))
    }

    /// A seat's place, from 1: by its team's score, while comrades share the first.
    pub(crate) fn place_of(&self, seat: usize) -> u8 {
        let merit = |tank: &Tank| match self.is_cooperative() {
            true => u32::from(tank.team != ENEMY_TEAM),
            false => self.score_of(tank.team),
        };
        SeatResult::place_among(merit(&self.tanks[seat]), self.tanks.iter().map(merit))
    }

    pub(crate) fn judge(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        match self.tuning.contest {
            Contest::Waves(_) | Contest::Campaign(_) => {
                let is_out = |tank: &Tank| tank.life == Life::Away;
                let all_out = self.tanks[..self.players()].iter().all(is_out);
                self.outcome = all_out.then_some(Outcome::Lost);
            }
            Contest::Match(rules) => self.judge_match(&rules),
            Contest::Flags(rules) => self.judge_flags(&rules),
        }
    }

    fn judge_match(&mut self, rules: &Match) {
        let mut kills_by_team = [0; 16];
        self.tanks
            .iter()
            .for_each(|tank| kills_by_team[usize::from(tank.team)] += tank.tally.kills);
        let (mut leader, mut most, mut second) = (0, 0, 0);
        for (team, kills) in (0..).zip(kills_by_team) {
            if kills > most {
                (leader, most, second) = (team, kills, most);
            } else {
                second = second.max(kills);
            }
        }
        if most < rules.kills && rules.time_limit.is_none_or(|limit| self.tick < limit) {
            return;
        }
        let players_share_lead = self.tanks[..self.players()]
            .iter()
            .any(|it| kills_by_team[usize::from(it.team)] == most);
        self.outcome = Some(if !players_share_lead {
            Outcome::Lost
        } else if most == second {
            Outcome::Finished
        } else {
            self.bonus += rules.margin_bonus * (most - second);
            self.victory_of(leader)
        });
    }

    /// The outcome when a team that has players wins. It goes by the name of the best of them.
    pub(crate) fn victory_of(&self, team: u8) -> Outcome {
        let tank = |seat: u8| &self.tanks[usize::from(seat)];
        let winners = (0..self.players).rev().filter(|&seat| tank(seat).team == team);
        let best = winners.max_by_key(|&seat| (tank(seat).tally.captures, tank(seat).tally.kills));
        if self.players == 1 { Outcome::Won } else { Outcome::WonBy(best.unwrap_or_default()) }
    }
}
