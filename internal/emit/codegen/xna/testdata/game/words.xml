<XnaContent xmlns:Generic="System.Collections.Generic">
  <Asset Type="Generic:Dictionary[string,string]"><Item><Key>yes</Key><Value>是</Value></Item></Asset>
</XnaContent>
