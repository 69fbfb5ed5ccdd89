//! Changes to a tuning or a level, written as data.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;
use serde_json::{Map, Value};

use crate::replay::read::parse;
use crate::{ReplayError, SetupError};

/// Changes to some of a value's fields, laid out as a replay stores that value.
///
/// A table changes the fields that it names, and anything else replaces what was there. `false`
/// takes out a part that is not a switch. A table over a list changes the item that a key numbers
/// from 0, or with `all` each of them; `only = 2` keeps that one item, and the other keys change it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Patch(Map<String, Value>);

impl Patch {
    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `value` with these changes. `part` is what an error calls it.
    pub fn apply<T: Serialize + DeserializeOwned>(
        &self,
        part: &str,
        value: &T,
    ) -> Result<T, SetupError> {
        // By way of text, as a replay goes, so that a program holds one reader and one writer of `T`.
        let text = to_raw_value(value).expect("a setup is plain data");
        let mut tree = serde_json::from_str(text.get()).expect("it has just been written");
        merge(&mut tree, &self.0).map_err(|cause| SetupError::new(format!("{part}: {cause}")))?;
        parse(part, &to_raw_value(&tree).expect("a patch is plain data")).map_err(|error| {
            match error {
                ReplayError::Newer(field) => SetupError::new(format!("there is no {field}")),
                ReplayError::Unreadable(cause) => SetupError::new(cause),
                other => SetupError::new(other.to_string()),
            }
        })
    }
}

fn merge(value: &mut Value, changes: &Map<String, Value>) -> Result<(), String> {
    match value {
        Value::Array(items) => merge_items(items, changes),
        Value::Object(fields) => changes.iter().try_for_each(|(key, new)| {
            if *new == false && fields.get(key).is_some_and(|old| !old.is_boolean()) {
                fields.remove(key);
                return Ok(());
            }
            change(fields.entry(key).or_insert(Value::Null), new)
        }),
        _ => {
            *value = Value::Object(changes.clone());
            Ok(())
        }
    }
}

fn merge_items(items: &mut Vec<Value>, changes: &Map<String, Value>) -> Result<(), String> {
    let count = items.len();
    let place = |key: &str| {
        let place = key.parse().ok().filter(|&place| place < count);
        place.ok_or_else(|| format!("a list of {count} has no item {key}"))
    };
    let mut changes = changes.clone();
    if let Some(only) = changes.remove("only") {
        *items = vec![items.swap_remove(place(&only.to_string())?)];
        return merge(&mut items[0], &changes);
    }
    if let Some(new) = changes.remove("all") {
        items.iter_mut().try_for_each(|item| change(item, &new))?;
    }
    changes.iter().try_for_each(|(key, new)| change(&mut items[place(key)?], new))
}

fn change(old: &mut Value, new: &Value) -> Result<(), String> {
    match new {
        Value::Object(changes) => merge(old, changes),
        _ => {
            old.clone_from(new);
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Sledge {
        speed: f32,
        has_bells: bool,
        brake: Option<u8>,
        dogs: Vec<[u8; 2]>,
    }

    fn sledge() -> Sledge {
        Sledge { speed: 0.1, has_bells: true, brake: Some(3), dogs: vec![[1, 2], [3, 4]] }
    }

    fn patched(changes: Value) -> Result<Sledge, String> {
        let patch: Patch = serde_json::from_value(changes).unwrap();
        patch.apply("tuning", &sledge()).map_err(|error| error.to_string())
    }

    #[test]
    fn false_turns_a_switch_off_and_takes_any_other_part_out_and_the_rest_stays() {
        let changed = patched(json!({"has_bells": false, "brake": false}));
        assert_eq!(changed, Ok(Sledge { has_bells: false, brake: None, ..sledge() }));
    }

    #[test]
    fn a_table_over_a_list_changes_one_item_or_all_or_keeps_only_one() {
        let dogs = |changes| patched(json!({ "dogs": changes })).unwrap().dogs;
        assert_eq!(dogs(json!({"all": {"0": 9}, "1": {"0": 7}})), [[9, 2], [7, 4]]);
        assert_eq!(dogs(json!({"only": 1, "1": 5})), [[3, 5]]);
    }

    #[test]
    fn a_field_or_an_item_that_is_not_there_is_named() {
        assert_eq!(patched(json!({"sped": 1})).unwrap_err(), r#"there is no tuning field "sped""#);
        assert_eq!(
            patched(json!({"dogs": {"2": 1}})).unwrap_err(),
            "tuning: a list of 2 has no item 2"
        );
    }
}
