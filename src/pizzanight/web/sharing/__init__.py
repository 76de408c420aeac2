"""A link for guests far away, through a tunnel that Cloudflare's `cloudflared` holds open."""
