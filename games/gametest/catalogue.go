package gametest

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"facedown/games/words"
)

// Catalogue fails the test if a sentence of any language would be said wrongly.
// It also reads the Go files in some folders, and fails if they say a sentence
// that is not there or leave out an argument, or if they never name one that
// is. Check does all this for a game.
func Catalogue(t *testing.T, files fs.FS, folders ...string) {
	t.Helper()
	if err := checkCatalogue(words.Load(files), folders); err != nil {
		t.Fatal(err)
	}
}

// ownFolder is the test's folder if it has a catalogue, and so the code that says it.
func ownFolder() []string {
	if _, err := os.Stat("words/en.toml"); err != nil {
		return nil
	}
	return []string{"."}
}

func checkCatalogue(catalogue *words.Catalogue, folders []string) error {
	var faults []error
	for _, language := range catalogue.Languages() {
		for _, finding := range catalogue.Review(language) {
			if finding.Flaw == words.Broken {
				faults = append(faults, fmt.Errorf("words/%s.toml: %v", language, finding))
			}
		}
	}
	if len(faults) > 0 || len(folders) == 0 {
		return errors.Join(faults...)
	}
	own, errOwn := catalogue.Sentences()
	known, err := words.Shared.Sentences()
	if err := errors.Join(errOwn, err); err != nil {
		return err
	}
	unnamed := maps.Clone(own)
	maps.DeleteFunc(unnamed, func(key string, s words.Sentence) bool { _, shared := known[key]; return shared || s.Helper })
	maps.Copy(known, own)
	err = walkSource(folders, func(at token.Position, node ast.Node) {
		if text, ok := literal(node); ok {
			maps.DeleteFunc(unnamed, func(key string, _ words.Sentence) bool {
				return key == text || strings.HasPrefix(key, text) && len(text) > 1 && strings.ContainsAny(text[len(text)-1:], "._-") ||
					strings.HasSuffix(key, text) && len(text) > 1 && text[0] == '.'
			})
		}
		if err := checkSaying(node, known); err != nil {
			faults = append(faults, fmt.Errorf("%v: %w", at, err))
		}
	})
	if len(unnamed) > 0 {
		faults = append(faults, fmt.Errorf(`no code says %v: delete them, or name each in a string, whole or up to a "."`,
			slices.Sorted(maps.Keys(unnamed))))
	}
	return errors.Join(append(faults, err)...)
}

func walkSource(folders []string, visit func(token.Position, ast.Node)) error {
	positions := token.NewFileSet()
	for _, folder := range folders {
		names, err := filepath.Glob(filepath.Join(folder, "*.go"))
		if err != nil {
			return err
		}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				visit(positions.Position(node.Pos()), node)
			}
		}
	}
	return nil
}

func literal(node ast.Node) (string, bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, err := strconv.Unquote(lit.Value)
		return text, err == nil
	}
	return "", false
}

// called splits a call x.name(...), and gives x if it is one word.
func called(node ast.Node) (x, name string, call *ast.CallExpr) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", "", nil
	}
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return "", "", nil
	}
	if word, ok := selector.X.(*ast.Ident); ok {
		x = word.Name
	}
	return x, selector.Sel.Name, call
}

var keyLike = regexp.MustCompile(`^[a-z][\w.-]*$`)

// checkSaying checks a call of Say or Plain as far as its key and arguments are spelt out.
func checkSaying(node ast.Node, known map[string]words.Sentence) error {
	x, name, call := called(node)
	if x == "games" || !strings.EqualFold(name, "Say") && !strings.EqualFold(name, "Plain") {
		return nil
	}
	key, _ := literal(call.Args[0])
	sentence, exists := known[key]
	if !exists {
		if keyLike.MatchString(key) {
			return fmt.Errorf("words/en.toml has no sentence %s", key)
		}
		return nil
	}
	var given []string
	for _, arg := range call.Args[1:] {
		x, name, inner := called(arg)
		if x != "words" {
			return nil
		}
		if name == "Arg" {
			var spelt bool
			if name, spelt = literal(inner.Args[0]); !spelt {
				return nil
			}
			given = append(given, name)
		} else {
			given = append(given, strings.ToLower(name))
		}
	}
	if i := slices.IndexFunc(sentence.Arguments, func(name string) bool { return !slices.Contains(given, name) }); i >= 0 {
		return fmt.Errorf("%s needs the argument %s", key, sentence.Arguments[i])
	}
	return nil
}
