//! What each upgrade's card says.

use norimono_cabinet::Phrase;
use norimono_cabinet::cards::Card;
use norimono_render::Color;
use norimono_tanks::Upgrade;

pub(crate) fn card(upgrade: Upgrade) -> Card {
    let card = |color, [title, its_japanese]: [_; 2], line, japanese| Card {
        title: Phrase::new(title, its_japanese),
        line: Phrase::new(line, japanese),
        color: Color::hex(color),
    };
    match upgrade {
        Upgrade::Cluster => card(
            0xffd23f,
            ["Cluster shells", "クラスター弾"],
            "Every shell scatters four bomblets where it bursts.",
            "着弾すると、4つの子弾が飛び散ります。",
        ),
        Upgrade::Bounce => card(
            0x8ce84c,
            ["Bouncing shells", "バウンド弾"],
            "Shells skip on twice toward the next enemy, and burst each time.",
            "砲弾が次の敵へ2回跳ね、そのたびに爆発します。",
        ),
        Upgrade::Smoke => card(
            0xd8dce8,
            ["Smoke shells", "煙幕弾"],
            "Shells leave a cloud. Enemies inside it fire wide.",
            "着弾点に煙が残り、中の敵は狙いを外します。",
        ),
        Upgrade::Mortar => card(
            0xffa83c,
            ["Heavy mortar", "重迫撃砲"],
            "Every lob drops three bombs in place of one.",
            "曲射が、1発から3発になります。",
        ),
        Upgrade::Plough => card(
            0xffe45c,
            ["Plough", "ドーザー"],
            "Ram tanks and walls, sweep up mines, and shrug off hits from ahead.",
            "戦車や壁に体当たり。地雷も正面からの弾も平気です。",
        ),
        Upgrade::Dash => card(
            0xff6c4c,
            ["Dash", "ダッシュ"],
            "Tap forward twice to dash. Nothing can hit you, and the gun reloads.",
            "前を2回押すとダッシュ。その間は無敵で、装填も完了します。",
        ),
        Upgrade::Twin => card(
            0x6cb4ff,
            ["Twin barrels", "連装砲"],
            "Fire two shells at once, each a little lighter.",
            "少し軽い砲弾を、2発同時に撃ちます。",
        ),
        Upgrade::Piercing => card(
            0xf4c878,
            ["Piercing shells", "徹甲弾"],
            "Shells go through front armour and screens, and never glance off.",
            "正面装甲もシールドも貫き、跳ね返されません。",
        ),
        Upgrade::Guided => card(
            0x5ce8d0,
            ["Guided shells", "誘導弾"],
            "Shells bend toward the enemy as they close in.",
            "砲弾が、近くの敵へ曲がっていきます。",
        ),
        Upgrade::Mechanics => card(
            0x5ce88a,
            ["Mechanics", "整備班"],
            "Your armour mends whenever you go a few seconds without a hit.",
            "しばらく被弾しなければ、装甲が回復します。",
        ),
        Upgrade::Reactive => card(
            0xa8c8e8,
            ["Reactive armour", "反応装甲"],
            "Bricks take a hit for you, and are replaced in a few seconds.",
            "ブロックが1発を防ぎ、しばらくすると補充されます。",
        ),
        Upgrade::MachineGun => card(
            0xc8a8ff,
            ["Machine gun", "機関銃"],
            "Fires by itself at whatever comes close, on any side.",
            "近づいた敵を、どの方向でも自動で撃ちます。",
        ),
        Upgrade::Spade => card(
            0xd8a068,
            ["Spade", "塹壕"],
            "Stand still to dig in. You reload faster and take less harm.",
            "止まると穴を掘ります。装填が速く、被害が少なくなります。",
        ),
        Upgrade::Chain => card(
            0xff5a52,
            ["Chain reaction", "誘爆"],
            "What you destroy blows up, and takes its neighbours with it.",
            "倒した敵が大爆発し、周りの敵を巻き込みます。",
        ),
        Upgrade::Salvage => card(
            0xff8cc8,
            ["Salvage", "回収装置"],
            "Every kill gives you some armour back.",
            "敵を倒すたびに、装甲が回復します。",
        ),
        _ => card(
            0x7fe3ff,
            ["Shock shells", "電撃弾"],
            "A near miss is enough to stop a tank's tracks and gun for a moment.",
            "着弾点の近くの敵は、少しの間、動くことも撃つこともできません。",
        ),
    }
}
