"""The rules of machines that one player works and others hold the manual of, without any words."""
