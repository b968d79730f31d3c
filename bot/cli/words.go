package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"facedown/games"
	"facedown/games/words"
)

type wordsCmd struct {
	Language string   `arg:"" optional:"" help:"A language's tag, such as de or pt-BR. Without it, every language that has a file."`
	In       filePath `default:"." placeholder:"FOLDER" help:"Look for catalogues under this folder (${default})."`
	Skeleton bool     `help:"Write an empty place for each of the language's missing sentences."`
	Stamp    bool     `help:"Mark the language's sentences as translations of today's English."`
}

// Run reads the catalogues from their files, so a translator need not build anything.
func (c *wordsCmd) Run(app *app) error {
	folders, err := c.folders()
	if err != nil {
		return err
	}
	languages, err := c.languages(folders)
	if err != nil {
		return err
	}
	var report strings.Builder
	flaws := 0
	for _, in := range languages {
		for _, folder := range folders {
			catalogue := words.Load(os.DirFS(folder))
			file := filepath.Join(folder, words.FileOf(in))
			errSkeleton := rewrite(c.Skeleton, file, in, catalogue.Skeleton)
			errStamps := rewrite(c.Stamp, filepath.Join(folder, words.StampsFile(in)), in, catalogue.Stamps)
			if err := errors.Join(errSkeleton, errStamps); err != nil {
				return fmt.Errorf("%s: %w", folder, err)
			}
			found := catalogue.Review(in)
			flaws += len(found)
			writeFindings(&report, file, found)
		}
	}
	if flaws == 0 {
		fmt.Fprintf(&report, "Nothing is missing, unused or stale: %s in %s.\n", games.List(languages), games.Count(len(folders), "catalogue"))
	}
	if _, err := fmt.Fprint(app.stdout, &report); err != nil || flaws == 0 {
		return err
	}
	return fmt.Errorf("%s to see to", games.Count(flaws, "sentence"))
}

// folders lists those that hold a catalogue.
func (c *wordsCmd) folders() (folders []string, err error) {
	root := filepath.Clean(string(c.In))
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata"):
			return fs.SkipDir
		case entry.Name() == "en.toml" && filepath.Base(filepath.Dir(path)) == "words":
			folders = append(folders, filepath.Dir(filepath.Dir(path)))
		}
		return nil
	})
	if err == nil && len(folders) == 0 {
		err = fmt.Errorf("there is no words/en.toml under %q: run this in Facedown's source folder, or name that with --in", c.In)
	}
	return folders, err
}

func (c *wordsCmd) languages(folders []string) (all []games.Language, err error) {
	if c.Language != "" {
		tag, err := language.Parse(strings.TrimSpace(c.Language))
		if err != nil {
			return nil, fmt.Errorf("%q is no language's tag, such as de, es-419 or pt-BR", c.Language)
		}
		all = append(all, games.Language(tag.String()))
	}
	if (c.Skeleton || c.Stamp) && (len(all) == 0 || all[0] == games.English) {
		return nil, errors.New(`name the translation to write to, as in "facedown words de --stamp"`)
	}
	if len(all) == 0 {
		for _, folder := range folders {
			all = append(all, words.Load(os.DirFS(folder)).Languages()...)
		}
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

// rewrite replaces a file in one step, so that a full disk costs no translation.
func rewrite(asked bool, file string, in games.Language, with func(games.Language) (string, error)) error {
	if !asked {
		return nil
	}
	text, err := with(in)
	if err != nil || text == "" {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(file+".new", []byte(text), 0o644); err != nil {
		return errors.Join(err, os.Remove(file+".new"))
	}
	return os.Rename(file+".new", file)
}

func writeFindings(report *strings.Builder, file string, found []words.Finding) {
	if len(found) == 0 {
		return
	}
	fmt.Fprintln(report, file)
	for i, finding := range found {
		if finding.Flaw == words.Unstamped { // these come last
			fmt.Fprintf(report, "  %s %s: run this with the language and --stamp\n", finding.Flaw, games.Count(len(found)-i, "sentence"))
			break
		}
		fmt.Fprintln(report, " ", finding)
	}
}
