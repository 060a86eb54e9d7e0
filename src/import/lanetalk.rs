//! Lanetalk's shared pages.
