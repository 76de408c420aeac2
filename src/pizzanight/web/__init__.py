"""The Starlette app: pages, the socket to a table, and the table in the browser (static/)."""
