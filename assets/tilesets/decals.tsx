<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="decals" tilewidth="544" tileheight="384" tilecount="42" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="270" />
   <frame tileid="22" duration="270" />
   <frame tileid="23" duration="270" />
   <frame tileid="24" duration="270" />
   <frame tileid="25" duration="270" />
   <frame tileid="26" duration="270" />
  </animation>
  <image width="44" height="32" source="decals/swell_1.png" />
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="300" />
   <frame tileid="27" duration="300" />
   <frame tileid="28" duration="300" />
   <frame tileid="29" duration="300" />
   <frame tileid="30" duration="300" />
   <frame tileid="31" duration="300" />
  </animation>
  <image width="44" height="32" source="decals/swell_2.png" />
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="380" />
   <frame tileid="32" duration="380" />
   <frame tileid="33" duration="380" />
   <frame tileid="34" duration="380" />
  </animation>
  <image width="40" height="26" source="decals/reef.png" />
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="520" />
   <frame tileid="35" duration="520" />
   <frame tileid="36" duration="520" />
   <frame tileid="37" duration="520" />
   <frame tileid="38" duration="520" />
   <frame tileid="39" duration="520" />
   <frame tileid="40" duration="520" />
   <frame tileid="41" duration="520" />
  </animation>
  <image width="96" height="28" source="decals/mist.png" />
 </tile>
 <tile id="4">
  <image width="544" height="384" source="decals/arena.png" />
 </tile>
 <tile id="5">
  <image width="36" height="18" source="decals/kelp.png" />
 </tile>
 <tile id="6">
  <image width="18" height="18" source="decals/starfish.png" />
 </tile>
 <tile id="7">
  <image width="48" height="20" source="decals/wreckage.png" />
 </tile>
 <tile id="8">
  <image width="72" height="32" source="decals/spilled_gold.png" />
 </tile>
 <tile id="9">
  <image width="216" height="160" source="decals/compass.png" />
 </tile>
 <tile id="10">
  <image width="88" height="52" source="decals/petals.png" />
 </tile>
 <tile id="11">
  <image width="60" height="36" source="decals/weeds.png" />
 </tile>
 <tile id="12">
  <image width="68" height="40" source="decals/rug_green.png" />
 </tile>
 <tile id="13">
  <image width="68" height="40" source="decals/rug_red.png" />
 </tile>
 <tile id="14">
  <image width="56" height="40" source="decals/sunlight.png" />
 </tile>
 <tile id="15">
  <image width="32" height="18" source="decals/herbs.png" />
 </tile>
 <tile id="16">
  <image width="32" height="18" source="decals/trophy.png" />
 </tile>
 <tile id="17">
  <image width="26" height="16" source="decals/papers.png" />
 </tile>
 <tile id="18">
  <image width="16" height="14" source="decals/slippers.png" />
 </tile>
 <tile id="19">
  <image width="60" height="30" source="decals/net.png" />
 </tile>
 <tile id="20">
  <image width="40" height="22" source="decals/wall_shelf.png" />
 </tile>
 <tile id="21">
  <image width="72" height="16" source="decals/pennants.png" />
 </tile>
 <tile id="22">
  <image width="44" height="32" source="decals/swell_1_frame1.png" />
 </tile>
 <tile id="23">
  <image width="44" height="32" source="decals/swell_1_frame2.png" />
 </tile>
 <tile id="24">
  <image width="44" height="32" source="decals/swell_1_frame3.png" />
 </tile>
 <tile id="25">
  <image width="44" height="32" source="decals/swell_1_frame4.png" />
 </tile>
 <tile id="26">
  <image width="44" height="32" source="decals/swell_1_frame5.png" />
 </tile>
 <tile id="27">
  <image width="44" height="32" source="decals/swell_2_frame1.png" />
 </tile>
 <tile id="28">
  <image width="44" height="32" source="decals/swell_2_frame2.png" />
 </tile>
 <tile id="29">
  <image width="44" height="32" source="decals/swell_2_frame3.png" />
 </tile>
 <tile id="30">
  <image width="44" height="32" source="decals/swell_2_frame4.png" />
 </tile>
 <tile id="31">
  <image width="44" height="32" source="decals/swell_2_frame5.png" />
 </tile>
 <tile id="32">
  <image width="40" height="26" source="decals/reef_frame1.png" />
 </tile>
 <tile id="33">
  <image width="40" height="26" source="decals/reef_frame2.png" />
 </tile>
 <tile id="34">
  <image width="40" height="26" source="decals/reef_frame3.png" />
 </tile>
 <tile id="35">
  <image width="96" height="28" source="decals/mist_frame1.png" />
 </tile>
 <tile id="36">
  <image width="96" height="28" source="decals/mist_frame2.png" />
 </tile>
 <tile id="37">
  <image width="96" height="28" source="decals/mist_frame3.png" />
 </tile>
 <tile id="38">
  <image width="96" height="28" source="decals/mist_frame4.png" />
 </tile>
 <tile id="39">
  <image width="96" height="28" source="decals/mist_frame5.png" />
 </tile>
 <tile id="40">
  <image width="96" height="28" source="decals/mist_frame6.png" />
 </tile>
 <tile id="41">
  <image width="96" height="28" source="decals/mist_frame7.png" />
 </tile>
</tileset>
