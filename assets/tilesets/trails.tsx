<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trails" tilewidth="392" tileheight="208" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="20" height="12" source="trails/oil_drips_1.png" />
 </tile>
 <tile id="1">
  <image width="14" height="12" source="trails/oil_drips_2.png" />
 </tile>
 <tile id="2">
  <image width="12" height="12" source="trails/oil_drips_3.png" />
 </tile>
 <tile id="3">
  <image width="24" height="56" source="trails/footprints_north.png" />
 </tile>
 <tile id="4">
  <image width="56" height="24" source="trails/footprints_west.png" />
 </tile>
 <tile id="5">
  <image width="68" height="36" source="trails/roots.png" />
 </tile>
 <tile id="6">
  <image width="88" height="52" source="trails/feathers.png" />
 </tile>
 <tile id="7">
  <image width="72" height="48" source="trails/scorch.png" />
 </tile>
 <tile id="8">
  <image width="392" height="208" source="trails/ring.png" />
 </tile>
 <tile id="9">
  <image width="16" height="72" source="trails/finish_line.png" />
 </tile>
 <tile id="10">
  <image width="88" height="56" source="trails/old_paving.png" />
 </tile>
 <tile id="11">
  <image width="52" height="32" source="trails/duckweed.png" />
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="480" />
   <frame tileid="15" duration="480" />
   <frame tileid="16" duration="480" />
   <frame tileid="17" duration="480" />
  </animation>
  <image width="112" height="72" source="trails/dapples_1.png" />
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="540" />
   <frame tileid="18" duration="540" />
   <frame tileid="19" duration="540" />
   <frame tileid="20" duration="540" />
  </animation>
  <image width="112" height="72" source="trails/dapples_2.png" />
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
  </animation>
  <image width="168" height="208" source="trails/sunbeam.png" />
 </tile>
 <tile id="15">
  <image width="112" height="72" source="trails/dapples_1_frame1.png" />
 </tile>
 <tile id="16">
  <image width="112" height="72" source="trails/dapples_1_frame2.png" />
 </tile>
 <tile id="17">
  <image width="112" height="72" source="trails/dapples_1_frame3.png" />
 </tile>
 <tile id="18">
  <image width="112" height="72" source="trails/dapples_2_frame1.png" />
 </tile>
 <tile id="19">
  <image width="112" height="72" source="trails/dapples_2_frame2.png" />
 </tile>
 <tile id="20">
  <image width="112" height="72" source="trails/dapples_2_frame3.png" />
 </tile>
 <tile id="21">
  <image width="168" height="208" source="trails/sunbeam_frame1.png" />
 </tile>
 <tile id="22">
  <image width="168" height="208" source="trails/sunbeam_frame2.png" />
 </tile>
 <tile id="23">
  <image width="168" height="208" source="trails/sunbeam_frame3.png" />
 </tile>
 <tile id="24">
  <image width="168" height="208" source="trails/sunbeam_frame4.png" />
 </tile>
 <tile id="25">
  <image width="168" height="208" source="trails/sunbeam_frame5.png" />
 </tile>
</tileset>
