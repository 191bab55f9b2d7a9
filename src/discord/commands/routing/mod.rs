//! Registering the commands, and taking each interaction to its handler and back.

mod buttons;
mod dispatch;
mod registration;
mod route;
mod tap;

pub(crate) use registration::register;
