package standin

import "bytes"

// This file is for the bot that the benchmark compares ours with, which uses discord.js.

// GetMember is a route that only the benchmark's peer uses.
const GetMember Route = "GET /guilds/{guild_id}/members/{user_id}"

func (d *Discord) getMember(c *call) (any, *refusal) {
	defer d.update()()
	user := d.users[c.PathValue("user_id")]
	if user == nil {
		return nil, refuse(UnknownUser)
	}
	for server, member := range user.servers {
		if server.ID == c.PathValue("guild_id") {
			return member.payload(new(user.payload())), nil
		}
	}
	return nil, refuse(UnknownServer)
}

// withoutIdleFields drops what discord.js sends with every message, also on routes where it means nothing.
func withoutIdleFields(body []byte) []byte {
	return bytes.Replace(body, []byte(`,"enforce_nonce":false`), nil, 1)
}
