//! The session behind the web page.
