//! The macros that make one declaration do for a setting's field, default, key and comment.

/// Declares `Settings`, with the bindings and what each game adds beside these fields.
macro_rules! settings {
    ($(#[doc = $comment:literal] [$table:literal.$key:literal] $name:ident: $kind:ty = $default:expr;)+) => {
        /// Every setting.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(#[doc = $comment] pub $name: $kind,)+
            /// The keys and pad buttons of each control.
            pub bindings: Bindings,
            /// When each aid is on, by the name that its game gives it.
            pub aids: BTreeMap<String, Help>,
            /// What was chosen last for each game, by its name.
            pub games: BTreeMap<String, GameChoices>,
            /// What each player at this machine has chosen in the garage.
            pub looks: [Look; MAX_VIEWERS],
        }

        impl Settings {
            /// The defaults, with the games' aids and when each is on.
            pub(crate) fn new<'a>(aids: impl IntoIterator<Item = (&'a str, Help)>) -> Self {
                let aids = aids.into_iter().map(|(name, help)| (name.into(), help)).collect();
                Self { $($name: $default,)+ bindings: Bindings::default(), aids, games: BTreeMap::new(), looks: Default::default() }
            }
        }

        impl Fields for Settings {
            fn fields(&mut self) -> Vec<Field<'_>> {
                let mut fields = vec![$(Field::new($table, $key, $comment, &mut self.$name)),+];
                fields.extend(look_fields(&mut self.looks));
                fields.extend(named_fields(&mut self.aids, &mut self.games, &mut self.bindings));
                fields
            }

            fn table_comment(table: &str) -> Option<&'static str> {
                TABLE_COMMENTS.iter().find(|(name, _)| *name == table).map(|(_, comment)| *comment)
            }
        }
    };
}

/// Declares enums whose values each have a word in the file, and an English and a Japanese name.
macro_rules! choices {
    ($($(#[$about:meta])+ $name:ident {
        $($(#[$doc:meta])+ $value:ident = $word:literal, $english:literal, $japanese:literal;)+
    })+) => {$(
        $(#[$about])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$doc])+ $value,)+
        }

        impl norimono_store::settings::Keyword for $name {
            const WORDS: &'static [(Self, &'static str)] = &[$((Self::$value, $word)),+];
        }

        impl Choice for $name {
            const NAMES: &'static [(Self, norimono_cabinet::Phrase)] =
                &[$((Self::$value, norimono_cabinet::Phrase::new($english, $japanese))),+];
        }
    )+};
}
