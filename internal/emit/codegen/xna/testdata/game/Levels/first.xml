<XnaContent xmlns:G="Game">
  <Asset Type="G:Level">
    <Title> The <![CDATA[<first>]]> &amp; only </Title>
    <Start>#a</Start>
    <Detour>#b</Detour>
    <Actions>
      <Item Type="Repeat">
        <Body Type="Move"><Delay>2</Delay><To>1 -2</To><Sides>Left, Right</Sides></Body>
      </Item>
      <Item Type="Repeat"><Body Null="true" /></Item>
    </Actions>
    <Skins><Item>Art\dot</Item></Skins>
    <Backdrop><Reference>#dot</Reference></Backdrop>
    <Next><Reference>#last</Reference></Next>
    <Grades>A 优</Grades>
    <Floor>0 1 0 5</Floor>
    <Tint>80112233</Tint>
    <Limit>PT1M30.5S</Limit>
    <Secret>42</Secret>
    <Level><Item><Key>Shield</Key><Value>1 2</Value></Item></Level>
  </Asset>
  <Resources>
    <Resource ID="#a" Type="Node"><Value>1</Value><Next>#b</Next></Resource>
    <Resource ID="#b" Type="Node"><Value>2</Value><Next>#a</Next></Resource>
  </Resources>
  <ExternalReferences>
    <ExternalReference ID="#dot" TargetType="Microsoft.Xna.Framework.Graphics.Texture2D">..\Art\dot.png</ExternalReference>
    <ExternalReference ID="#last" TargetType="Game.Level">last.xnb</ExternalReference>
  </ExternalReferences>
</XnaContent>
