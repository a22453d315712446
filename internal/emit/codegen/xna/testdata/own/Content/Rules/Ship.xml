<XnaContent>
  <Asset Type="Rules.Ship">
    <Path>1 2 3 4</Path>
    <Mode>cruise</Mode>
    <Speed>15</Speed>
    <Drift>-10</Drift>
    <Revision>2</Revision>
    <Crew Null="true" />
    <Element>Fire, Ice</Element>
    <Slots>1 2 3</Slots>
    <Decks><Item>1 2</Item><Item>3</Item></Decks>
    <Fares><Item><Key>A</Key><Value>1.50</Value></Item></Fares>
    <Extra Type="int">42</Extra>
    <Rewards>
      <Item Type="Rules.Gold"><Amount>5</Amount></Item>
      <Item Type="Rules.Gear"><IconName>club</IconName><Element>Ice</Element></Item>
    </Rewards>
    <Ranges>
      <Item><Key>near</Key><Value><Least>1</Least><Most>2</Most></Value></Item>
    </Ranges>
    <Tag>fast</Tag>
    <Tag>small</Tag>
    <Route>#Start</Route>
  </Asset>
  <Resources>
    <Resource ID="#Start" Type="Rules.Node"><Label>start</Label><Next>#Start</Next></Resource>
  </Resources>
</XnaContent>
