//! Tests of search, on every family.
