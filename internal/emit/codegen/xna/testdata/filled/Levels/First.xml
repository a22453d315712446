<XnaContent>
  <Asset Type="Level">
    <Rooms>
      <Item><Key>hall</Key><Value><ExitNames><Item>vault</Item></ExitNames><Home>hall</Home></Value></Item>
      <Item><Key>vault</Key><Value><ExitNames /><SecretName>hall</SecretName><Home>hall</Home></Value></Item>
    </Rooms>
    <BonusName>Fire\Ball</BonusName>
    <Trap>Fire\Ball</Trap>
    <Lamp>#Lamp</Lamp>
    <Area Type="Cave"><ImagePath>dot</ImagePath><Depth>3</Depth></Area>
    <Floor>0 1 0 2</Floor>
  </Asset>
  <Resources>
    <Resource ID="#Lamp" Type="Lamp"><Next>#Lamp</Next></Resource>
  </Resources>
</XnaContent>
