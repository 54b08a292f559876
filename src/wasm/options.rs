//! Reads a JavaScript options object into a struct of [`Field`]s that derives `Deserialize`.
//!
//! The struct is the only list of the options: any other key is an error, which lists the fields in their order.

use std::cell::RefCell;
use std::marker::PhantomData;

use js_sys::{Array, Map, Object, Reflect};
use serde::de::value::SeqDeserializer;
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, Visitor};
use wasm_bindgen::prelude::*;

use super::arguments::{CallError, FromArg, wrong_argument};
use super::errors::js_error;

/// Accepts `undefined`, `null`, or an object whose keys are all fields of `T`.
pub fn read_options<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsValue> {
    T::deserialize(ObjectDeserializer { value, omitted: None }).map_err(|Thrown(error)| error)
}

/// Like [`read_options`], for a function that does not take the field `omitted`.
pub fn read_options_without<T: DeserializeOwned>(value: &JsValue, omitted: &str) -> Result<T, JsValue> {
    T::deserialize(ObjectDeserializer { value, omitted: Some(omitted) }).map_err(|Thrown(error)| error)
}

/// One option. `T` checks the value when it is taken, so each function decides which error comes first.
pub struct Field<T> {
    name: &'static str,
    value: JsValue,
    checked_by: PhantomData<T>,
}

impl<T: FromArg> Field<T> {
    /// The value, or `None` if the option is absent or `undefined`.
    pub fn get(&self) -> Result<Option<T>, JsValue> {
        self.and_then(Ok)
    }

    /// Like [`Field::get`], with a further conversion that depends on other options.
    pub fn and_then<U>(&self, convert: impl FnOnce(T) -> Result<U, JsValue>) -> Result<Option<U>, JsValue> {
        if self.value.is_undefined() {
            return Ok(None);
        }
        convert(self.required()?).map(Some).inspect_err(|error| set_option_name(error, self.name))
    }

    /// The value of an option that must be present.
    pub fn required(&self) -> Result<T, JsValue> {
        T::from_arg(self.name, &self.value).inspect_err(|error| set_option_name(error, self.name))
    }
}

/// Without `option`, an error's `span` would seem to point into the main argument.
fn set_option_name(error: &JsValue, name: &str) {
    // The light module throws only `null`.
    if !cfg!(light) {
        let _ = Reflect::set(error, &"option".into(), &name.into());
    }
}

thread_local! {
    /// The names and values that [`ObjectDeserializer`] has read, last field first. They are passed to each [`Field`]
    /// here, because serde gives a field neither its name nor a `JsValue`.
    static PROPERTIES: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
}

fn next_property() -> (&'static str, JsValue) {
    PROPERTIES.with_borrow_mut(Vec::pop).expect("only `ObjectDeserializer` deserializes a `Field`")
}

impl<'de, T> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Field<T>, D::Error> {
        let (name, value) = next_property();
        Ok(Field { name, value, checked_by: PhantomData })
    }
}

/// Used instead of serde-wasm-bindgen's deserializer, which ignores unknown keys.
struct ObjectDeserializer<'a> {
    value: &'a JsValue,
    omitted: Option<&'a str>,
}

impl ObjectDeserializer<'_> {
    /// Checks that the object has no unknown key, and puts its `fields` in [`PROPERTIES`].
    fn read_properties(&self, fields: &[&'static str]) -> Result<(), JsValue> {
        let empty = Object::new().into();
        let value = if self.value.is_null_or_undefined() { &empty } else { self.value };
        let object = Object::try_from(value).filter(|_| !Array::is_array(value) && !value.has_type::<Map>());
        let object = object.ok_or_else(|| wrong_argument("options", "a plain object"))?;
        let is_known = |name: &str| fields.contains(&name) && Some(name) != self.omitted;
        let mut keys = Object::keys(object).into_iter().filter_map(|key| key.as_string());
        if let Some(name) = keys.find(|key| !is_known(key)) {
            let known = fields.iter().copied().filter(|name| is_known(name)).collect();
            return Err(js_error(CallError::UnknownOption { name, known }));
        }
        let mut properties = Vec::new();
        for &name in fields.iter().rev() {
            properties.push((name, Reflect::get(object, &name.into())?));
        }
        PROPERTIES.set(properties);
        Ok(())
    }
}

impl<'de> Deserializer<'de> for ObjectDeserializer<'_> {
    type Error = Thrown;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Thrown> {
        self.read_properties(fields).map_err(Thrown)?;
        visitor.visit_seq(SeqDeserializer::new(std::iter::repeat(())))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _visitor: V) -> Result<V::Value, Thrown> {
        Err(de::Error::custom("not a struct"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// A JavaScript exception, in the form of a serde error.
#[derive(Debug, thiserror::Error)]
#[error("a JavaScript exception")]
struct Thrown(JsValue);

impl de::Error for Thrown {
    fn custom<T>(_message: T) -> Thrown {
        panic!("options are a struct of `Field`s, without `flatten`")
    }
}
