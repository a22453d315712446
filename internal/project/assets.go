package project

import (
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

// The values of asset_paths.
const (
	resourcePaths = "resources"
	filePaths     = "files"
)

// AssetLoading says which asset paths a game hands to Unity's Resources.Load.
type AssetLoading struct {
	Resources bool     // all of them, but for those to the parts of Unity's Assets that are not resources
	Only      bool     // those too
	Root      []string // the folders from Unity's Assets down to the asset root, if that is in there
}

// AssetLoading follows asset_paths. Without that, it goes by a target for Unity or a root among Unity's resources.
func (p *Project) AssetLoading() AssetLoading {
	if p.Assets == "" || p.assetPaths == filePaths {
		return AssetLoading{}
	}
	loading := AssetLoading{Only: p.assetPaths == resourcePaths, Root: p.rootInUnity()}
	isForUnity := slices.ContainsFunc(p.Targets, func(t *Target) bool { return t.Engine == "unity" })
	loading.Resources = loading.Only || isForUnity || slices.Contains(loading.Root, "Resources")
	return loading
}

// rootInUnity does not count a folder above the project that merely has the name of Unity's.
func (p *Project) rootInUnity() []string {
	root := p.Name(p.Assets)
	if assets := unityFolder.assetsAround(p.FS, p.Assets, func(string) bool { return false }); assets != "" {
		root = (&Project{Folder: filepath.Dir(assets)}).Name(p.Assets)
	}
	folders := strings.Split(root, "/")
	if at := slices.Index(folders, unityFolder.assets); at >= 0 {
		return folders[at:]
	}
	return nil
}

func (p *Project) readAssetPaths(stated string, faults *diag.List) {
	const key = "asset_paths"
	p.assetPaths = stated
	allowed := []string{resourcePaths, filePaths}
	if stated != "" && !slices.Contains(allowed, stated) {
		fault := diag.New(diag.BadSheetSetting, p.locate(key, key), key, strings.Join(allowed, ", "))
		faults.Add(fault.WithText(stated).Suggest(stated, allowed))
	}
}
