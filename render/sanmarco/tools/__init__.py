"""The pictures of the tools: turned, enlarged, laid over each other and marked."""
