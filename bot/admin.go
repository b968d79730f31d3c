package bot

import (
	"context"
	"slices"
	"strconv"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

func (b *bot) adminChannels(ctx context.Context, c *core.Click) error {
	err := b.Store.Update(ctx, func(tx *store.Tx) error {
		allowed, err := tx.AllowedChannels(ctx, c.GuildID())
		if err != nil {
			return err
		}
		if allowed, err = changeChannels(c, allowed); err != nil {
			return err
		}
		tx.SetAllowedChannels(c.GuildID(), allowed)
		return nil
	})
	if err != nil {
		return err
	}
	return b.serverSettings(ctx, c)
}

func changeChannels(c *core.Click, allowed []model.ChannelID) ([]model.ChannelID, error) {
	if c.Options["everywhere"] == "true" {
		allowed = nil
	}
	if channel, given := c.Options["remove"]; given {
		i := slices.Index(allowed, model.ChannelID(channel))
		if i < 0 {
			return nil, screen.ErrNotListed
		}
		allowed = slices.Delete(allowed, i, i+1)
	}
	if channel, given := c.Options["add"]; given {
		allowed = append(allowed, model.ChannelID(channel))
	}
	if len(allowed) > screen.MaxAllowedChannels {
		return nil, screen.ErrTooManyChannels
	}
	return allowed, nil
}

func (b *bot) adminDefaults(ctx context.Context, c *core.Click) error {
	if c.Options["role"] == string(c.Guild) { // the id of @everyone
		return screen.ErrEveryone
	}
	err := b.Store.Update(ctx, func(tx *store.Tx) error {
		defaults, err := tx.Defaults(ctx, c.GuildID())
		tx.SetDefaults(c.GuildID(), changeDefaults(c, defaults))
		return err
	})
	if err != nil {
		return err
	}
	return b.serverSettings(ctx, c)
}

func changeDefaults(c *core.Click, d store.Defaults) store.Defaults {
	d.Threads, d.NoDMs = c.OptionIs("threads", "true", d.Threads), c.OptionIs("secrets", "channel", d.NoDMs)
	if seconds, err := strconv.Atoi(c.Options["time"]); err == nil {
		d.TurnTime = time.Duration(min(max(seconds, minTurnSeconds), maxTurnSeconds)) * time.Second
	}
	if language, known := screen.Chosen(c.Options["language"]); known {
		d.Language = language
	}
	if role, given := c.Options["role"]; given || c.Options["no_role"] == "true" {
		d.Role = model.RoleID(role)
	}
	return d
}

func (b *bot) serverSettings(ctx context.Context, c *core.Click) error {
	defaults, err := b.Store.Defaults(ctx, c.GuildID())
	if err != nil {
		return err
	}
	allowed, err := b.Store.AllowedChannels(ctx, c.GuildID())
	if err == nil {
		c.Tell(ctx, c.Reader().ServerSettings(defaults, allowed, b.Settings.Play.TurnTime,
			b.Gateway.MayPing(c.Interaction, discord.ID(defaults.Role))))
	}
	return err
}

func (b *bot) adminEnd(ctx context.Context, c *core.Click) error {
	if id, err := strconv.ParseInt(c.Options["table"], 10, 64); err == nil {
		return b.endTable(ctx, c, model.TableID(id))
	}
	return b.adminTables(ctx, c, 0)
}

func (b *bot) adminTablesPage(ctx context.Context, c *core.Click, tap route.Tables) error {
	return b.adminTables(ctx, c, tap.Page)
}

func (b *bot) adminTables(ctx context.Context, c *core.Click, page int) error {
	ids, err := b.Store.OpenInGuild(ctx, c.GuildID())
	if err != nil {
		return err
	}
	page = max(0, min(page, (len(ids)-1)/screen.PageSize))
	ids, more := screen.OnePage(ids[page*screen.PageSize:])
	boards, err := b.Boards(ctx, ids)
	if err == nil {
		c.Page(ctx, c.Reader().AdminTables(boards, page, more))
	}
	return err
}

func (b *bot) endChosen(ctx context.Context, c *core.Click, tap route.EndTable) error {
	return b.endTable(ctx, c, tap.Table)
}

func (b *bot) endTable(ctx context.Context, c *core.Click, id model.TableID) error {
	if _, err := b.Hall.Look(ctx, id, c.From); err != nil {
		return err
	}
	err := b.Hall.Act(ctx, id, func(t *table.Table) error { return t.Close(table.ByAdmin) })
	if err == nil {
		c.Page(ctx, c.Reader().EndedByAdmin(id))
	}
	return err
}
