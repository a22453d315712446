<XnaContent>
  <Asset Type="Game.Level">
    <Title /><Start /><Detour /><Actions /><Skins /><Icon>Art/dot</Icon><Backdrop /><Next /><Grades />
    <Floor>0 0 0 0</Floor><Limit>PT0S</Limit><Secret>1</Secret><Level />
  </Asset>
</XnaContent>
