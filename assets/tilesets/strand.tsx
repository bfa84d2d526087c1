<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="strand" tilewidth="112" tileheight="88" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="112" height="52" source="strand/ripples_1.png" />
 </tile>
 <tile id="1">
  <image width="112" height="52" source="strand/ripples_2.png" />
 </tile>
 <tile id="2">
  <image width="104" height="24" source="strand/wrack_1.png" />
 </tile>
 <tile id="3">
  <image width="104" height="24" source="strand/wrack_2.png" />
 </tile>
 <tile id="4">
  <image width="68" height="36" source="strand/shingle.png" />
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="290" />
   <frame tileid="8" duration="290" />
   <frame tileid="9" duration="290" />
   <frame tileid="10" duration="290" />
   <frame tileid="11" duration="290" />
   <frame tileid="12" duration="290" />
   <frame tileid="13" duration="290" />
   <frame tileid="14" duration="290" />
   <frame tileid="15" duration="290" />
   <frame tileid="16" duration="290" />
  </animation>
  <image width="40" height="18" source="strand/winkle.png" />
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="230" />
   <frame tileid="17" duration="230" />
   <frame tileid="18" duration="230" />
   <frame tileid="19" duration="230" />
   <frame tileid="20" duration="230" />
   <frame tileid="21" duration="230" />
  </animation>
  <image width="18" height="24" source="strand/breathing_hole.png" />
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="220" />
   <frame tileid="22" duration="220" />
   <frame tileid="23" duration="220" />
  </animation>
  <image width="88" height="88" source="strand/bridge_site.png" />
 </tile>
 <tile id="8">
  <image width="40" height="18" source="strand/winkle_frame1.png" />
 </tile>
 <tile id="9">
  <image width="40" height="18" source="strand/winkle_frame2.png" />
 </tile>
 <tile id="10">
  <image width="40" height="18" source="strand/winkle_frame3.png" />
 </tile>
 <tile id="11">
  <image width="40" height="18" source="strand/winkle_frame4.png" />
 </tile>
 <tile id="12">
  <image width="40" height="18" source="strand/winkle_frame5.png" />
 </tile>
 <tile id="13">
  <image width="40" height="18" source="strand/winkle_frame6.png" />
 </tile>
 <tile id="14">
  <image width="40" height="18" source="strand/winkle_frame7.png" />
 </tile>
 <tile id="15">
  <image width="40" height="18" source="strand/winkle_frame8.png" />
 </tile>
 <tile id="16">
  <image width="40" height="18" source="strand/winkle_frame9.png" />
 </tile>
 <tile id="17">
  <image width="18" height="24" source="strand/breathing_hole_frame1.png" />
 </tile>
 <tile id="18">
  <image width="18" height="24" source="strand/breathing_hole_frame2.png" />
 </tile>
 <tile id="19">
  <image width="18" height="24" source="strand/breathing_hole_frame3.png" />
 </tile>
 <tile id="20">
  <image width="18" height="24" source="strand/breathing_hole_frame4.png" />
 </tile>
 <tile id="21">
  <image width="18" height="24" source="strand/breathing_hole_frame5.png" />
 </tile>
 <tile id="22">
  <image width="88" height="88" source="strand/bridge_site_frame1.png" />
 </tile>
 <tile id="23">
  <image width="88" height="88" source="strand/bridge_site_frame2.png" />
 </tile>
</tileset>
