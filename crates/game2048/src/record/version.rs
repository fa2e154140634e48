/// The version of the format that is written, and the newest that is read.
pub(super) const VERSION: u64 = 1;
