//! Reads a JavaScript options object into a struct that is declared with [`options!`].
//!
//! The struct is the only list of the options: any other key is an error, which lists the fields in their order.

use std::marker::PhantomData;

use js_sys::{Array, Map, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::arguments::{CallError, FromArg, wrong_argument};
use super::errors::js_error;

/// Declares structs for [`read_options`]. A field is an [`OptionValue`] that is spelled as in JavaScript, or another
/// such struct, whose options are included. Tsify needs `#[serde(flatten)]` on the second kind.
///
/// `Deserialize` would not do: it tells a field nothing of its name, and its `flatten` cannot carry a `JsValue`.
macro_rules! options {
    ($(
        $(#$attribute:tt)*
        $visibility:vis struct $name:ident {
            $($(#$field_attribute:tt)* $field_visibility:vis $field:ident: $type:ty,)*
        }
    )*) => {$(
        $(#$attribute)*
        #[allow(non_snake_case)]
        $visibility struct $name {
            $($(#$field_attribute)* $field_visibility $field: $type,)*
        }

        impl $crate::wasm::options::FromObject for $name {
            fn from_object(object: &js_sys::Object, _: &'static str, known: &mut Vec<&'static str>) -> $name {
                $name { $($field: <$type>::from_object(object, stringify!($field), known),)* }
            }
        }
    )*};
}
pub(super) use options;

/// An option, or a struct of options.
pub trait FromObject {
    /// Makes the field `name` of a struct, and adds the names of its options to `known`.
    fn from_object(object: &Object, name: &'static str, known: &mut Vec<&'static str>) -> Self;
}

/// Accepts `undefined`, `null`, or an object whose keys are all options of `T`.
pub fn read_options<T: FromObject>(value: &JsValue) -> Result<T, JsValue> {
    let (object, mut known) = (plain_object(value)?, Vec::new());
    let options = T::from_object(&object, "options", &mut known);
    check_keys(&object, known).map(|()| options)
}

fn plain_object(value: &JsValue) -> Result<Object, JsValue> {
    if value.is_null_or_undefined() {
        return Ok(Object::new());
    }
    let object = Object::try_from(value).filter(|_| !Array::is_array(value) && !value.has_type::<Map>());
    object.cloned().ok_or_else(|| wrong_argument("options", "a plain object"))
}

fn check_keys(object: &Object, known: Vec<&'static str>) -> Result<(), JsValue> {
    let mut keys = Object::keys(object).into_iter().filter_map(|key| key.as_string());
    let unknown = keys.find(|key| !known.contains(&key.as_str()));
    unknown.map_or(Ok(()), |name| Err(js_error(CallError::UnknownOption { name, known })))
}

/// One option. `T` checks the value when it is taken, so each function decides which error comes first.
pub struct OptionValue<T> {
    object: Object,
    name: &'static str,
    checked_by: PhantomData<T>,
}

impl<T> FromObject for OptionValue<T> {
    fn from_object(object: &Object, name: &'static str, known: &mut Vec<&'static str>) -> OptionValue<T> {
        known.push(name);
        OptionValue { object: object.clone(), name, checked_by: PhantomData }
    }
}

impl<T: FromArg> OptionValue<T> {
    /// The value, or `None` if the option is absent or `undefined`.
    pub fn get(&self) -> Result<Option<T>, JsValue> {
        self.and_then(Ok)
    }

    /// Like [`OptionValue::get`], with a further conversion that depends on other options.
    pub fn and_then<U>(&self, convert: impl FnOnce(T) -> Result<U, JsValue>) -> Result<Option<U>, JsValue> {
        let value = property(&self.object, self.name)?;
        if value.is_undefined() {
            return Ok(None);
        }
        let converted = T::from_arg(self.name, &value).and_then(convert);
        converted.map(Some).inspect_err(|error| set_option_name(error, self.name))
    }

    /// The value of an option that must be present.
    pub fn required(&self) -> Result<T, JsValue> {
        let value = property(&self.object, self.name)?;
        T::from_arg(self.name, &value).inspect_err(|error| set_option_name(error, self.name))
    }
}

// Not inlined, so that the light module has one copy and not one for each type of option.
#[inline(never)]
fn property(object: &Object, name: &str) -> Result<JsValue, JsValue> {
    Reflect::get(object, &name.into())
}

/// Without `option`, an error's `span` would seem to point into the main argument.
pub fn set_option_name(error: &JsValue, name: &str) {
    // The light module throws only `null`.
    if !cfg!(light) {
        let _ = Reflect::set(error, &"option".into(), &name.into());
    }
}
