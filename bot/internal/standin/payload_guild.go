package standin

import "strconv"

// absentGuild is a server that is yet to come, is in an outage or, without Unavailable, has removed the bot.
type absentGuild struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable,omitempty"`
}

func (p Permission) bits() string { return strconv.FormatUint(uint64(p), 10) }

// with sets several keys to one value.
func (o object) with(value any, keys ...string) object {
	for _, key := range keys {
		o[key] = value
	}
	return o
}

var emptyList = []object{}

// payload is the data of GUILD_CREATE. Without privileged intents, the bot is the only member listed.
func (s *Server) payload() object {
	channels, threads := []channelPayload{}, []channelPayload{}
	for _, c := range s.channels {
		if c.Parent == nil {
			channels = append(channels, c.payload())
		} else if !c.archived && c.botMay(View) {
			threads = append(threads, c.payload())
		}
	}
	everyone := object{
		"id": s.ID, "name": "@everyone", "permissions": Invited.bits(), "tags": object{},
		"colors": object{"primary_color": 0, "secondary_color": nil, "tertiary_color": nil},
	}.with(0, "color", "flags", "position", "version").with(false, "hoist", "managed", "mentionable").with(nil, "icon", "unicode_emoji")
	return object{
		"id": s.ID, "name": s.Name, "owner_id": ownerID, "joined_at": joinedAt, "preferred_locale": locale,
		"channels": channels, "threads": threads, "roles": []object{everyone},
		"members": []memberPayload{{User: new(s.d.botPayload()), JoinedAt: joinedAt}}, "member_count": s.members + 1,
		"afk_timeout": 300, "max_members": 25000000, "max_stage_video_channel_users": 50, "max_video_channel_users": 25,
		"application_command_counts": object{}, "lazy": true, "region": "deprecated",
	}.with(false, "large", "nsfw", "premium_progress_bar_enabled", "unavailable").
		with(0, "default_message_notifications", "explicit_content_filter", "mfa_level", "nsfw_level", "owner_configured_content_level",
			"premium_subscription_count", "premium_tier", "system_channel_flags", "verification_level", "version").
		with(emptyList, "activity_instances", "embedded_activities", "emojis", "features", "guild_scheduled_events", "presences",
			"soundboard_sounds", "stage_instances", "stickers", "voice_states").
		with(nil, "afk_channel_id", "application_id", "banner", "description", "discovery_splash", "home_header", "hub_type", "icon",
			"incidents_data", "inventory_settings", "latest_onboarding_question_id", "moderator_reporting", "premium_features",
			"premium_progress_bar_enabled_user_updated_at", "profile", "public_updates_channel_id", "rules_channel_id",
			"safety_alerts_channel_id", "splash", "system_channel_id", "vanity_url_code")
}

func (d *Discord) readyPayload(s *session, version int, servers []*Server) object {
	guilds := []absentGuild{}
	for _, server := range servers {
		guilds = append(guilds, absentGuild{ID: server.ID, Unavailable: true})
	}
	bot := d.botPayload()
	return object{
		"v": version, "session_id": s.id, "session_type": "normal", "resume_gateway_url": d.gatewayURL(),
		"shard": [2]int{s.shard, d.gateway.shards}, "guilds": guilds, "application": object{"id": BotID, "flags": 0},
		"user": object{"id": bot.ID, "username": bot.Username, "discriminator": bot.Discriminator, "flags": 0}.
			with(true, "bot", "mfa_enabled", "verified").with(nil, "avatar", "clan", "email", "global_name", "primary_guild"),
	}.with(object{}, "auth", "user_settings").
		with(emptyList, "_trace", "game_relationships", "geo_ordered_rtc_regions", "guild_join_requests", "presences", "private_channels", "relationships")
}
