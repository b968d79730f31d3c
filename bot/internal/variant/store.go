package variant

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

type variant struct {
	ID      int
	Game    string
	Name    string // clean, but not escaped
	Options games.Options
	Default bool // for its game, in its server
}

type variants []variant

func (all variants) of(game string) variants {
	return slices.DeleteFunc(slices.Clone(all), func(v variant) bool { return v.Game != game })
}

func (all variants) find(fits func(variant) bool) (v variant, found bool) {
	if i := slices.IndexFunc(all, fits); i >= 0 {
		return all[i], true
	}
	return v, false
}

func (all variants) named(name string) (variant, bool) {
	return all.find(func(v variant) bool { return strings.EqualFold(v.Name, name) })
}

func readVariants(ctx context.Context, q store.Queries, guild model.GuildID) (variants, error) {
	return store.List(ctx, q, func(v *variant) []any { return []any{&v.ID, &v.Game, &v.Name, store.JSON(&v.Options), &v.Default} },
		`SELECT id, game, name, options, is_default FROM variants WHERE guild = ? ORDER BY game, name`, guild)
}

// add saves a variant if there is room and its name is free, and gives it its ID.
func add(ctx context.Context, s *store.Store, guild model.GuildID, v *variant) error {
	options, err := json.Marshal(v.Options)
	if err != nil {
		return err
	}
	return s.Update(ctx, func(tx *store.Tx) error {
		all, err := readVariants(ctx, tx.Queries, guild)
		switch _, taken := all.of(v.Game).named(v.Name); {
		case err != nil:
			return err
		case taken || strings.EqualFold(v.Name, standard):
			return nameTaken(v.Name, all.of(v.Game))
		case len(all) >= maxVariants:
			return screen.Limit{Refusal: errTooMany, Most: maxVariants}
		}
		tx.AddGuild(guild)
		tx.Exec(`INSERT INTO variants (guild, game, name, options) VALUES (?, ?, ?, ?)`, guild, v.Game, v.Name, string(options))
		v.ID, err = store.One(ctx, tx.Queries, store.Column[int], `SELECT last_insert_rowid()`)
		return err
	})
}

// setDefault writes whether a variant is the default. If it is, no other of its game remains so.
func setDefault(ctx context.Context, s *store.Store, guild model.GuildID, v variant) error {
	return s.Exec(ctx, `UPDATE variants SET is_default = (id = ?1 AND ?2) WHERE guild = ?3 AND game = ?4 AND (id = ?1 OR ?2)`,
		v.ID, v.Default, guild, v.Game)
}

func remove(ctx context.Context, s *store.Store, v variant) error {
	return s.Exec(ctx, `DELETE FROM variants WHERE id = ?`, v.ID)
}
