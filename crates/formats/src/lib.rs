//! Reading and writing puzzle files.

pub mod export;
pub mod text;

engine::named_by_id!(export::Format);
