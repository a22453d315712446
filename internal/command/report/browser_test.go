package report_test

import (
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

const hostile = "</script><img src=x><!--"

func TestPageInBrowser(t *testing.T) {
	chromium := testkit.Tool(t, "chromium")
	var items strings.Builder
	for id := range 40_000 {
		fmt.Fprintf(&items, "%d,item %d\n", id+1, id+1)
	}
	tables := testkit.Folder(t, map[string]string{
		"Items.csv": "ID,Name\nint,string\n" + items.String(),
		"Shops.csv": "ID,Sign,Rent,Stock\nint,string,int,ref<Items>[]\n1," + hostile + ",\x1b[2J,7|31234\n",
	})
	folder := testkit.Copy(t, "internal", "command", "report", "testdata")
	testkit.Write(
		t,
		filepath.Join(folder, "driver.html"),
		`<iframe src="report.html" width="1200" height="700"></iframe><script src="driver.js"></script>`,
	)
	command := exec.Command(testkit.Binary(t), "report", tables, "--out", folder, "--language", "en")
	printed, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 {
		t.Fatalf("want exit status 1, got %v: %s", command.ProcessState, printed)
	}

	args := []string{
		"--headless",
		"--disable-gpu",
		"--disable-quic",
		"--no-first-run",
		"--disable-background-networking",
		"--disable-component-update",
		"--disable-sync",
		"--user-data-dir=" + t.TempDir(),
		"--allow-file-access-from-files",
		"--virtual-time-budget=60000",
		"--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	page := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(folder, "driver.html"))}
	dom := testkit.Run(t, folder, chromium, append(args, page.String())...)
	var seen map[string]string
	if err := json.Unmarshal(
		[]byte(html.UnescapeString(regexp.MustCompile(`\{.*\}`).FindString(dom))),
		&seen,
	); err != nil {
		t.Fatalf("the driver did not finish: %v\n%s", err, dom)
	}
	shop := "1|" + hostile + `|\x1b[2J|7, 31234`
	for step, want := range map[string]string{
		"opensAt": "faults", "faultyCell": `\x1b[2J`, "neighbours": "1|" + hostile + `|\x1b[2J|7|31234`, "faultyRow": shop, "marked": `\x1b[2J`,
		"followed": "Items 31234|item 31234", "fewElements": "true", "searched": "14 of 40,000 rows", "searchedColumn": "39999|item 39999",
		"sorted": "40000|item 40000", "scrolled": "1|item 1", "back": "Shops " + shop,
		"largest": "Items.Name", "largestTile": "Items", "injected": "0",
	} {
		if seen[step] != want {
			t.Errorf("%s: got %q, want %q", step, seen[step], want)
		}
	}
}
