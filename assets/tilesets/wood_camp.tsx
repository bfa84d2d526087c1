<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wood_camp" tilewidth="140" tileheight="138" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="30" y="96" width="80" height="36" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="240" />
   <frame tileid="11" duration="240" />
   <frame tileid="12" duration="240" />
   <frame tileid="13" duration="240" />
  </animation>
  <image width="140" height="138" source="wood_camp/stump_house.png" />
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="28" y="88" width="80" height="20" />
  </objectgroup>
  <image width="136" height="114" source="wood_camp/throne.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="18" y="120" width="60" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="1300" />
   <frame tileid="14" duration="1300" />
  </animation>
  <image width="96" height="138" source="wood_camp/lookout.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="10" y="28" width="76" height="24" />
  </objectgroup>
  <image width="96" height="58" source="wood_camp/mattresses.png" />
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="14" y="36" width="80" height="24" />
  </objectgroup>
  <image width="108" height="66" source="wood_camp/scrap_heap.png" />
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="10" y="16" width="44" height="16" />
  </objectgroup>
  <image width="64" height="38" source="wood_camp/parcels.png" />
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="150" />
   <frame tileid="15" duration="150" />
   <frame tileid="16" duration="150" />
   <frame tileid="17" duration="150" />
  </animation>
  <image width="64" height="36" source="wood_camp/candle_stubs.png" />
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="260" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
   <frame tileid="20" duration="260" />
  </animation>
  <image width="52" height="32" source="wood_camp/firefly_jars.png" />
 </tile>
 <tile id="8">
  <image width="140" height="80" source="wood_camp/rope_steep.png" />
 </tile>
 <tile id="9">
  <image width="140" height="36" source="wood_camp/rope_low.png" />
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="20" y="24" width="24" height="24">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="23" duration="130" />
  </animation>
  <image width="64" height="54" source="wood_camp/drummer.png" />
 </tile>
 <tile id="11">
  <image width="140" height="138" source="wood_camp/stump_house_frame1.png" />
 </tile>
 <tile id="12">
  <image width="140" height="138" source="wood_camp/stump_house_frame2.png" />
 </tile>
 <tile id="13">
  <image width="140" height="138" source="wood_camp/stump_house_frame3.png" />
 </tile>
 <tile id="14">
  <image width="96" height="138" source="wood_camp/lookout_frame1.png" />
 </tile>
 <tile id="15">
  <image width="64" height="36" source="wood_camp/candle_stubs_frame1.png" />
 </tile>
 <tile id="16">
  <image width="64" height="36" source="wood_camp/candle_stubs_frame2.png" />
 </tile>
 <tile id="17">
  <image width="64" height="36" source="wood_camp/candle_stubs_frame3.png" />
 </tile>
 <tile id="18">
  <image width="52" height="32" source="wood_camp/firefly_jars_frame1.png" />
 </tile>
 <tile id="19">
  <image width="52" height="32" source="wood_camp/firefly_jars_frame2.png" />
 </tile>
 <tile id="20">
  <image width="52" height="32" source="wood_camp/firefly_jars_frame3.png" />
 </tile>
 <tile id="21">
  <image width="64" height="54" source="wood_camp/drummer_frame1.png" />
 </tile>
 <tile id="22">
  <image width="64" height="54" source="wood_camp/drummer_frame2.png" />
 </tile>
 <tile id="23">
  <image width="64" height="54" source="wood_camp/drummer_frame3.png" />
 </tile>
</tileset>
