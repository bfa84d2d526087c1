<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest" tilewidth="130" tileheight="132" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="122" height="80" source="forest/crown_great.png" />
 </tile>
 <tile id="1">
  <image width="122" height="80" source="forest/crown_great_deep.png" />
 </tile>
 <tile id="2">
  <image width="130" height="82" source="forest/crown_great_shaded.png" />
 </tile>
 <tile id="3">
  <image width="94" height="66" source="forest/crown.png" />
 </tile>
 <tile id="4">
  <image width="96" height="66" source="forest/crown_deep.png" />
 </tile>
 <tile id="5">
  <image width="86" height="70" source="forest/crown_bright.png" />
 </tile>
 <tile id="6">
  <image width="100" height="70" source="forest/crown_amber.png" />
 </tile>
 <tile id="7">
  <image width="76" height="48" source="forest/crown_small.png" />
 </tile>
 <tile id="8">
  <image width="72" height="54" source="forest/crown_small_bright.png" />
 </tile>
 <tile id="9">
  <image width="48" height="54" source="forest/shrub.png" />
 </tile>
 <tile id="10">
  <image width="122" height="132" source="forest/tall_oak_1.png" />
 </tile>
 <tile id="11">
  <image width="122" height="118" source="forest/tall_oak_2.png" />
 </tile>
 <tile id="12">
  <image width="90" height="118" source="forest/tall_oak_3.png" />
 </tile>
 <tile id="13">
  <image width="66" height="120" source="forest/birch.png" />
 </tile>
 <tile id="14">
  <image width="86" height="122" source="forest/birch_amber.png" />
 </tile>
</tileset>
