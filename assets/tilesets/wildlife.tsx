<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wildlife" tilewidth="88" tileheight="88" tilecount="50" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="130" />
   <frame tileid="4" duration="130" />
   <frame tileid="5" duration="130" />
   <frame tileid="6" duration="130" />
   <frame tileid="7" duration="130" />
   <frame tileid="8" duration="130" />
   <frame tileid="9" duration="130" />
   <frame tileid="10" duration="130" />
   <frame tileid="11" duration="130" />
   <frame tileid="12" duration="130" />
   <frame tileid="13" duration="130" />
   <frame tileid="14" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="18" duration="130" />
   <frame tileid="19" duration="130" />
   <frame tileid="20" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
  </animation>
  <image width="76" height="40" source="wildlife/leaping_fish.png" />
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="190" />
   <frame tileid="23" duration="190" />
   <frame tileid="24" duration="190" />
   <frame tileid="25" duration="190" />
   <frame tileid="26" duration="190" />
   <frame tileid="27" duration="190" />
   <frame tileid="28" duration="190" />
   <frame tileid="29" duration="190" />
  </animation>
  <image width="80" height="48" source="wildlife/shoal.png" />
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="170" />
   <frame tileid="30" duration="170" />
   <frame tileid="31" duration="170" />
   <frame tileid="32" duration="170" />
   <frame tileid="33" duration="170" />
   <frame tileid="34" duration="170" />
   <frame tileid="35" duration="170" />
   <frame tileid="36" duration="170" />
   <frame tileid="37" duration="170" />
   <frame tileid="38" duration="170" />
  </animation>
  <image width="88" height="56" source="wildlife/far_gulls.png" />
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="110" />
   <frame tileid="39" duration="110" />
   <frame tileid="40" duration="110" />
   <frame tileid="41" duration="110" />
   <frame tileid="42" duration="110" />
   <frame tileid="43" duration="110" />
   <frame tileid="44" duration="110" />
   <frame tileid="45" duration="110" />
   <frame tileid="46" duration="110" />
   <frame tileid="47" duration="110" />
   <frame tileid="48" duration="110" />
   <frame tileid="49" duration="110" />
  </animation>
  <image width="40" height="88" source="wildlife/drip.png" />
 </tile>
 <tile id="4">
  <image width="76" height="40" source="wildlife/leaping_fish_frame1.png" />
 </tile>
 <tile id="5">
  <image width="76" height="40" source="wildlife/leaping_fish_frame2.png" />
 </tile>
 <tile id="6">
  <image width="76" height="40" source="wildlife/leaping_fish_frame3.png" />
 </tile>
 <tile id="7">
  <image width="76" height="40" source="wildlife/leaping_fish_frame4.png" />
 </tile>
 <tile id="8">
  <image width="76" height="40" source="wildlife/leaping_fish_frame5.png" />
 </tile>
 <tile id="9">
  <image width="76" height="40" source="wildlife/leaping_fish_frame6.png" />
 </tile>
 <tile id="10">
  <image width="76" height="40" source="wildlife/leaping_fish_frame7.png" />
 </tile>
 <tile id="11">
  <image width="76" height="40" source="wildlife/leaping_fish_frame8.png" />
 </tile>
 <tile id="12">
  <image width="76" height="40" source="wildlife/leaping_fish_frame9.png" />
 </tile>
 <tile id="13">
  <image width="76" height="40" source="wildlife/leaping_fish_frame10.png" />
 </tile>
 <tile id="14">
  <image width="76" height="40" source="wildlife/leaping_fish_frame11.png" />
 </tile>
 <tile id="15">
  <image width="76" height="40" source="wildlife/leaping_fish_frame12.png" />
 </tile>
 <tile id="16">
  <image width="76" height="40" source="wildlife/leaping_fish_frame13.png" />
 </tile>
 <tile id="17">
  <image width="76" height="40" source="wildlife/leaping_fish_frame14.png" />
 </tile>
 <tile id="18">
  <image width="76" height="40" source="wildlife/leaping_fish_frame15.png" />
 </tile>
 <tile id="19">
  <image width="76" height="40" source="wildlife/leaping_fish_frame16.png" />
 </tile>
 <tile id="20">
  <image width="76" height="40" source="wildlife/leaping_fish_frame17.png" />
 </tile>
 <tile id="21">
  <image width="76" height="40" source="wildlife/leaping_fish_frame18.png" />
 </tile>
 <tile id="22">
  <image width="76" height="40" source="wildlife/leaping_fish_frame19.png" />
 </tile>
 <tile id="23">
  <image width="80" height="48" source="wildlife/shoal_frame1.png" />
 </tile>
 <tile id="24">
  <image width="80" height="48" source="wildlife/shoal_frame2.png" />
 </tile>
 <tile id="25">
  <image width="80" height="48" source="wildlife/shoal_frame3.png" />
 </tile>
 <tile id="26">
  <image width="80" height="48" source="wildlife/shoal_frame4.png" />
 </tile>
 <tile id="27">
  <image width="80" height="48" source="wildlife/shoal_frame5.png" />
 </tile>
 <tile id="28">
  <image width="80" height="48" source="wildlife/shoal_frame6.png" />
 </tile>
 <tile id="29">
  <image width="80" height="48" source="wildlife/shoal_frame7.png" />
 </tile>
 <tile id="30">
  <image width="88" height="56" source="wildlife/far_gulls_frame1.png" />
 </tile>
 <tile id="31">
  <image width="88" height="56" source="wildlife/far_gulls_frame2.png" />
 </tile>
 <tile id="32">
  <image width="88" height="56" source="wildlife/far_gulls_frame3.png" />
 </tile>
 <tile id="33">
  <image width="88" height="56" source="wildlife/far_gulls_frame4.png" />
 </tile>
 <tile id="34">
  <image width="88" height="56" source="wildlife/far_gulls_frame5.png" />
 </tile>
 <tile id="35">
  <image width="88" height="56" source="wildlife/far_gulls_frame6.png" />
 </tile>
 <tile id="36">
  <image width="88" height="56" source="wildlife/far_gulls_frame7.png" />
 </tile>
 <tile id="37">
  <image width="88" height="56" source="wildlife/far_gulls_frame8.png" />
 </tile>
 <tile id="38">
  <image width="88" height="56" source="wildlife/far_gulls_frame9.png" />
 </tile>
 <tile id="39">
  <image width="40" height="88" source="wildlife/drip_frame1.png" />
 </tile>
 <tile id="40">
  <image width="40" height="88" source="wildlife/drip_frame2.png" />
 </tile>
 <tile id="41">
  <image width="40" height="88" source="wildlife/drip_frame3.png" />
 </tile>
 <tile id="42">
  <image width="40" height="88" source="wildlife/drip_frame4.png" />
 </tile>
 <tile id="43">
  <image width="40" height="88" source="wildlife/drip_frame5.png" />
 </tile>
 <tile id="44">
  <image width="40" height="88" source="wildlife/drip_frame6.png" />
 </tile>
 <tile id="45">
  <image width="40" height="88" source="wildlife/drip_frame7.png" />
 </tile>
 <tile id="46">
  <image width="40" height="88" source="wildlife/drip_frame8.png" />
 </tile>
 <tile id="47">
  <image width="40" height="88" source="wildlife/drip_frame9.png" />
 </tile>
 <tile id="48">
  <image width="40" height="88" source="wildlife/drip_frame10.png" />
 </tile>
 <tile id="49">
  <image width="40" height="88" source="wildlife/drip_frame11.png" />
 </tile>
</tileset>
