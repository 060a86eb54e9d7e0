//! A macro for the enums whose variants have the same names in a file as in the model.

/// Converts both ways between a file's enum and the model's.
macro_rules! same_variants {
    ($file:ident, $model:ident: $($variant:ident),*) => {
        impl From<$file> for $model {
            fn from(file: $file) -> $model {
                match file { $($file::$variant => $model::$variant),* }
            }
        }

        impl From<$model> for $file {
            fn from(model: $model) -> $file {
                match model { $($model::$variant => $file::$variant),* }
            }
        }
    };
}
pub(super) use same_variants;
