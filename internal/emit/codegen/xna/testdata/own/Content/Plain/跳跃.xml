<XnaContent>
  <Asset Type="Plain.AnimationData">
    <Name>跳跃</Name>
    <TexturePath>Art\dot</TexturePath>
    <DestWidth>64</DestWidth>
    <Scale>2</Scale>
    <IsLoop>true</IsLoop>
    <Frames>
      <Item><FrameRect>0 0 32 32</FrameRect><Time>100</Time></Item>
      <Item><FrameRect>32 0 32 32</FrameRect><Time>150</Time></Item>
    </Frames>
  </Asset>
</XnaContent>
