//! `cpk stress`
