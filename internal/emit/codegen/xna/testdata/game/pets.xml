<XnaContent>
  <Asset Type="Pet[]"><Item><Name>Rex</Name></Item></Asset>
</XnaContent>
