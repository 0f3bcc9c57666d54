"""Posting a table's public messages, in its channel or its thread."""
