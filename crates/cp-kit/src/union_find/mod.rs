//! Union-find in its many forms.
