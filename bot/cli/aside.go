package cli

import (
	"cmp"
	"fmt"
	"slices"
	"text/tabwriter"

	"facedown/store"
	"facedown/store/model"
)

type asideCmd struct{}

func (asideCmd) Run(app *app) error {
	return app.besideBot(func(db *store.Store, _ string) error {
		asides, err := db.Asides(app.ctx)
		if err != nil {
			return err
		}
		if len(asides) == 0 {
			_, err := fmt.Fprintln(app.stdout, "No table is set aside.")
			return err
		}
		list := tabwriter.NewWriter(app.stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(list, "table\tgame\tserver\twhy")
		for _, a := range asides {
			fmt.Fprintf(list, "%d\t%s\t%s\t%s\n", a.ID, cmp.Or(a.Game, "?"), cmp.Or(a.Guild, "none"), a.Fault)
		}
		fmt.Fprintln(list, "\nOnce the cause is mended, run \"facedown put-back TABLE\".")
		return list.Flush()
	})
}

type putBackCmd struct {
	Tables []model.TableID `arg:"" name:"table" help:"Its number, as \"facedown aside\" lists it."`
}

func (c *putBackCmd) Run(app *app) error {
	return app.besideBot(func(db *store.Store, _ string) error {
		asides, err := db.Asides(app.ctx)
		if err != nil {
			return err
		}
		for _, id := range c.Tables {
			i := slices.IndexFunc(asides, func(a store.Aside) bool { return a.ID == id })
			if i < 0 {
				return fmt.Errorf("table %d is not set aside, so nothing was put back: \"facedown aside\" lists those that are", id)
			}
			if asides[i].Game == "" {
				return fmt.Errorf("table %d's sitting cannot be read, so nothing was put back: copy its row from a backup first", id)
			}
			if _, known := app.games.Find(asides[i].Game); !known {
				return fmt.Errorf("table %d's game %q is not in this program, so nothing was put back: use a build that has it", id, asides[i].Game)
			}
		}
		for _, id := range c.Tables {
			if err := db.PutBack(app.ctx, id); err != nil {
				return err
			}
			fmt.Fprintf(app.stdout, "Table %d is back. If it still fails, the bot will set it aside again.\n", id)
		}
		return nil
	})
}
