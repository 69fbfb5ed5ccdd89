//! First meetings: what is said of each new thing, and where on the field it is.

use glam::Vec2;
use norimono_asteroids::{Asteroids, BossKind, Stuff};
use norimono_cabinet::{Lesson, Phrase};

/// Something that has a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    Rock(Stuff),
    Steel,
    Saucer,
    Well,
    Planet,
    Wind,
    Eclipse,
    Nerve,
    Boss(BossKind),
}

norimono_cabinet::phrases! {
    ICE = "Ice", "氷";
    ICE_LINE = "It bursts into shards: shoot it from afar", "破片になって飛び散り、すぐ溶ける。離れて撃とう";
    MAGMA = "Magma", "マグマ岩";
    MAGMA_LINE = "It blows up in chains: keep out of its ring", "爆発は連鎖する。輪の外から撃とう";
    MAGNET = "Magnet", "磁石岩";
    MAGNET_LINE = "It follows you, and so do its halves", "船を追ってくる。割れた後も追ってくる";
    MINE = "Mine", "機雷";
    MINE_LINE = "Coming near lights its fuse: shoot it first", "近づくと点火する。撃つか、輪の外へ逃げよう";
    NEST = "Nest", "機雷の巣";
    NEST_LINE = "It breaks into three mines", "割ると機雷が3つ飛び出す";
    GOLD = "Gold", "金塊";
    GOLD_LINE = "Points and a pick-up, if you are quick", "消える前に撃てば、高得点とアイテム";
    ECLIPSE = "Eclipse", "日食";
    ECLIPSE_LINE = "Your lamp lights only the rocks near you", "ライトが届くのは、近くの岩だけ";
    COMET = "Comet", "彗星";
    COMET_LINE = "Leave the marked lane before it comes", "来る前に、光る帯から出よう";
    BOULDER = "Boulder", "大岩";
    BOULDER_LINE = "Shoot it at a rival: no shield stops it", "撃って相手へ。シールドも貫く";
    STEEL = "Steel", "鋼鉄";
    STEEL_LINE = "It can only be pushed. Break rocks with it", "壊せないが押せる。岩にぶつけよう";
    SAUCER = "Saucer", "UFO";
    SAUCER_LINE = "It shoots back, and leaves a pick-up", "撃ち返してくる。倒すとアイテムを落とす";
    WELL = "Gravity well", "重力井戸";
    WELL_LINE = "It bends ships, rocks and shots, but does no harm", "船も岩も弾も引き寄せるが、害はない";
    RING = "The ring", "惑星の環";
    RING_LINE = "Its rocks are in orbit. The planet pulls, and is solid", "岩は惑星を回る。引き込まれると墜落する";
    WIND = "Solar wind", "太陽風";
    WIND_LINE = "It blows you and the rocks one way, then back", "船も岩も流される。風向きはやがて逆になる";
    NERVE = "Fly close", "すれすれを飛べ";
    NERVE_LINE = "Rocks inside your ring raise the multiplier, and more so at speed", "輪の中に岩を入れると倍率が上がる。速いほど効果大";
    GLACIER = "The Glacier", "グレイシャー";
    GLACIER_LINE = "Break through its wall of ice, and shoot the eye", "氷の壁を崩して、目を撃とう";
    FORGE = "The Forge", "フォージ";
    FORGE_LINE = "Shoot into its mouth, or set off its magma beside it", "口の中を撃つか、そばでマグマ岩を爆発させよう";
    LODESTONE = "The Lodestone", "ロードストーン";
    LODESTONE_LINE = "Thrust away when it pulls, and set off its own mines", "引かれたら逃げよう。機雷の爆発も効く";
    SERPENT = "The Serpent", "サーペント";
    SERPENT_LINE = "Its head is safe until every link is gone", "胴を全部壊すまで、頭には効かない";
    WARDEN = "The Warden", "ウォーデン";
    WARDEN_LINE = "Its four turrets hold up its shield", "4つの砲台を壊すとシールドが消える";
}

impl Thing {
    /// Whether no earlier wave had it. That is read from the tuning, so it holds after a seek too.
    pub fn is_new(self, game: &Asteroids) -> bool {
        let mut earlier = (1..game.wave().number).filter_map(|wave| game.rules().stream(wave));
        !earlier.any(|stream| match self {
            Self::Rock(Stuff::Comet) => stream.comets.is_some(),
            Self::Rock(Stuff::Boulder) | Self::Steel => stream.steel > 0,
            Self::Rock(stuff) => stream.mix.contains(&stuff),
            Self::Eclipse => stream.is_dark,
            Self::Saucer => stream.saucers,
            Self::Well => stream.wells > 0,
            Self::Planet => stream.ring > 0,
            Self::Wind => stream.wind > 0.0,
            Self::Nerve => true,
            Self::Boss(_) => false,
        })
    }

    pub fn lesson(self) -> Lesson {
        let (title, line): (Phrase, Phrase) = match self {
            Self::Rock(Stuff::Ice) => (ICE, ICE_LINE),
            Self::Rock(Stuff::Magma) => (MAGMA, MAGMA_LINE),
            Self::Rock(Stuff::Magnet) => (MAGNET, MAGNET_LINE),
            Self::Rock(Stuff::Mine) => (MINE, MINE_LINE),
            Self::Rock(Stuff::Nest) => (NEST, NEST_LINE),
            Self::Rock(Stuff::Gold) => (GOLD, GOLD_LINE),
            Self::Rock(Stuff::Comet) => (COMET, COMET_LINE),
            Self::Rock(_) => (BOULDER, BOULDER_LINE),
            Self::Steel => (STEEL, STEEL_LINE),
            Self::Saucer => (SAUCER, SAUCER_LINE),
            Self::Well => (WELL, WELL_LINE),
            Self::Planet => (RING, RING_LINE),
            Self::Wind => (WIND, WIND_LINE),
            Self::Eclipse => (ECLIPSE, ECLIPSE_LINE),
            Self::Nerve => (NERVE, NERVE_LINE),
            Self::Boss(BossKind::Glacier) => (GLACIER, GLACIER_LINE),
            Self::Boss(BossKind::Forge) => (FORGE, FORGE_LINE),
            Self::Boss(BossKind::Lodestone) => (LODESTONE, LODESTONE_LINE),
            Self::Boss(BossKind::Serpent) => (SERPENT, SERPENT_LINE),
            Self::Boss(_) => (WARDEN, WARDEN_LINE),
        };
        Lesson { title, line }
    }
}

/// A thing on the field, with its place and radius if it has them, and a number that tells the
/// oldest of its kind.
pub(super) struct Sighting {
    pub thing: Thing,
    pub spot: Option<(Vec2, f32)>,
    pub number: u32,
}

/// Everything on the field that has a lesson. The arcade announces its own news with its waves.
pub(super) fn in_sight(game: &Asteroids) -> impl Iterator<Item = Sighting> {
    let (rules, seen) = (game.rules(), |thing, spot| Sighting { thing, spot, number: 0 });
    let rocks = game.rocks().iter().filter(|rock| !rock.is_shard()).filter_map(|rock| {
        let thing = match rock.stuff {
            Stuff::Stone => rock.is_steel().then_some(Thing::Steel)?,
            stuff => Thing::Rock(stuff),
        };
        Some(Sighting { thing, spot: Some((rock.body.position, rock.radius)), number: rock.id })
    });
    let wells = game.wells().iter().filter(|_| rules.voyage.is_some()).map(move |well| {
        let thing = if well.surface.is_some() { Thing::Planet } else { Thing::Well };
        seen(thing, Some((well.position, well.surface.unwrap_or(40.0))))
    });
    let others = [
        rules.blitz.as_ref().map(|_| seen(Thing::Nerve, None)),
        game.boss().map(|it| {
            seen(Thing::Boss(it.kind), Some((it.core().body.position, it.core().radius)))
        }),
        game.saucer().map(|it| seen(Thing::Saucer, Some((it.body.position, it.radius)))),
        game.lane().map(|_| seen(Thing::Rock(Stuff::Comet), None)),
        (game.wind() != Vec2::ZERO).then(|| seen(Thing::Wind, None)),
        game.stream().filter(|stream| stream.is_dark).map(|_| seen(Thing::Eclipse, None)),
    ];
    others.into_iter().flatten().chain(wells).chain(rocks).take_while(|_| rules.hazards.is_some())
}
