"""The data model and its JSON form."""
