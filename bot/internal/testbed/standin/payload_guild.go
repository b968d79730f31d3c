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
	channels, threads := []object{}, []channelPayload{}
	for _, c := range s.channels {
		if c.Parent == nil {
			channels = append(channels, c.listing())
		} else if !c.archived && c.botReaches() {
			threads = append(threads, c.payload())
		}
	}
	roles := []object{s.everyone()}
	for _, role := range s.roles {
		roles = append(roles, role.payload(0))
	}
	bot := object{
		"user": s.d.botObject().with(0, "public_flags").with(nil, "avatar_decoration_data",
			"collectibles", "display_name", "display_name_styles"),
		"joined_at": joinedAt, "roles": emptyList, "flags": 0,
	}.with(false, "deaf", "mute", "pending").with(nil, "avatar", "banner", "communication_disabled_until", "nick", "premium_since")
	return object{
		"id": s.ID, "name": s.Name, "owner_id": ownerID, "joined_at": joinedAt, "preferred_locale": s.locale,
		"channels": channels, "threads": threads, "roles": roles,
		"members": []object{bot}, "member_count": s.members + 1,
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

func (s *Server) everyone() object { return (&Role{ID: s.ID, Name: "@everyone"}).payload(Everyday) }

func (r *Role) payload(allows Permission) object {
	return object{
		"id": r.ID, "name": r.Name, "permissions": allows.bits(), "mentionable": r.Mentionable, "tags": object{},
		"colors": object{"primary_color": 0, "secondary_color": nil, "tertiary_color": nil},
	}.with(0, "color", "flags", "position", "version").with(false, "hoist", "managed").with(nil, "icon", "unicode_emoji")
}

// listing is a channel as GUILD_CREATE lists it, which is without its server's id.
func (c *Channel) listing() object {
	p := c.payload()
	listing := object{"id": p.ID, "type": p.Type, "name": p.Name, "flags": p.Flags, "permission_overwrites": p.Overwrites}.
		with(0, "position", "rate_limit_per_user", "version").
		with(nil, "icon_emoji", "last_message_id", "last_pin_timestamp", "parent_id", "topic")
	if c.Kind == Forum {
		listing["available_tags"], listing["default_reaction_emoji"] = orEmpty(c.tags), nil
		listing["default_tag_setting"], listing["template"] = "match_some", ""
	}
	return listing
}

// botObject is what READY and GUILD_CREATE both say of the bot's user.
func (d *Discord) botObject() object {
	bot := d.botPayload()
	return object{"id": bot.ID, "username": bot.Username, "discriminator": bot.Discriminator, "bot": true}.
		with(nil, "avatar", "global_name", "primary_guild")
}

func (d *Discord) readyPayload(s *session, version int, servers []*Server) object {
	guilds := []absentGuild{}
	for _, server := range servers {
		guilds = append(guilds, absentGuild{ID: server.ID, Unavailable: true})
	}
	return object{
		"v": version, "session_id": s.id, "session_type": "normal", "resume_gateway_url": d.gatewayURL(),
		"shard": [2]int{s.shard, d.gateway.shards}, "guilds": guilds, "application": object{"id": BotID, "flags": 0},
		"user": d.botObject().with(0, "flags").with(true, "mfa_enabled", "verified").with(nil, "clan", "email"),
	}.with(object{}, "auth", "user_settings").
		with(emptyList, "_trace", "game_relationships", "geo_ordered_rtc_regions", "guild_join_requests",
			"presences", "private_channels", "relationships")
}
