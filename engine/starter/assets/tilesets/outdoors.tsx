<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoors" tilewidth="32" tileheight="32" tilecount="336" columns="16">
 <image source="outdoors.png" width="512" height="672" />
 <tile id="108">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="108" duration="480" />
   <frame tileid="226" duration="480" />
   <frame tileid="227" duration="480" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="109" duration="480" />
   <frame tileid="228" duration="480" />
   <frame tileid="229" duration="480" />
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="110" duration="480" />
   <frame tileid="230" duration="480" />
   <frame tileid="231" duration="480" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="111" duration="480" />
   <frame tileid="232" duration="480" />
   <frame tileid="233" duration="480" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="112" duration="480" />
   <frame tileid="234" duration="480" />
   <frame tileid="235" duration="480" />
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="113" duration="480" />
   <frame tileid="236" duration="480" />
   <frame tileid="237" duration="480" />
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="114" duration="480" />
   <frame tileid="238" duration="480" />
   <frame tileid="239" duration="480" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="115" duration="480" />
   <frame tileid="240" duration="480" />
   <frame tileid="241" duration="480" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="116" duration="480" />
   <frame tileid="242" duration="480" />
   <frame tileid="243" duration="480" />
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="117" duration="480" />
   <frame tileid="244" duration="480" />
   <frame tileid="245" duration="480" />
  </animation>
 </tile>
 <tile id="118">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="118" duration="480" />
   <frame tileid="246" duration="480" />
   <frame tileid="247" duration="480" />
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="119" duration="480" />
   <frame tileid="248" duration="480" />
   <frame tileid="249" duration="480" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="120" duration="480" />
   <frame tileid="250" duration="480" />
   <frame tileid="251" duration="480" />
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="121" duration="480" />
   <frame tileid="252" duration="480" />
   <frame tileid="253" duration="480" />
  </animation>
 </tile>
 <tile id="122">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="122" duration="480" />
   <frame tileid="254" duration="480" />
   <frame tileid="255" duration="480" />
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="123" duration="480" />
   <frame tileid="256" duration="480" />
   <frame tileid="257" duration="480" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="124" duration="480" />
   <frame tileid="258" duration="480" />
   <frame tileid="259" duration="480" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="125" duration="480" />
   <frame tileid="260" duration="480" />
   <frame tileid="261" duration="480" />
  </animation>
 </tile>
 <tile id="141">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="142">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="143">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="144">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="145">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="146">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="148">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="8" height="14" />
  </objectgroup>
 </tile>
 <tile id="160">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="161">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="8" height="14" />
   <object id="2" x="12" y="28" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="162">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="20" height="14" />
   <object id="2" x="12" y="28" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="163">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="164">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="32" height="14" />
  </objectgroup>
 </tile>
 <tile id="165">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="20" height="14" />
   <object id="2" x="12" y="28" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="166">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="32" height="14" />
   <object id="2" x="12" y="28" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="167">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="8" height="14" />
   <object id="2" x="12" y="0" width="8" height="14" />
  </objectgroup>
 </tile>
 <tile id="168">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="20" height="14" />
   <object id="2" x="12" y="0" width="8" height="14" />
  </objectgroup>
 </tile>
 <tile id="169">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="8" height="14" />
   <object id="2" x="12" y="0" width="8" height="14" />
   <object id="3" x="12" y="28" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="170">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="20" height="14" />
   <object id="2" x="12" y="0" width="8" height="14" />
   <object id="3" x="12" y="28" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="171">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="20" height="14" />
   <object id="2" x="12" y="0" width="8" height="14" />
  </objectgroup>
 </tile>
 <tile id="172">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="32" height="14" />
   <object id="2" x="12" y="0" width="8" height="14" />
  </objectgroup>
 </tile>
 <tile id="173">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="20" height="14" />
   <object id="2" x="12" y="0" width="8" height="14" />
   <object id="3" x="12" y="28" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="174">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="32" height="14" />
   <object id="2" x="12" y="0" width="8" height="14" />
   <object id="3" x="12" y="28" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="175">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="320" />
   <frame tileid="262" duration="320" />
   <frame tileid="263" duration="320" />
   <frame tileid="264" duration="320" />
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="320" />
   <frame tileid="265" duration="320" />
   <frame tileid="266" duration="320" />
   <frame tileid="267" duration="320" />
  </animation>
 </tile>
 <tile id="193">
  <animation>
   <frame tileid="193" duration="320" />
   <frame tileid="268" duration="320" />
   <frame tileid="269" duration="320" />
   <frame tileid="270" duration="320" />
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="320" />
   <frame tileid="271" duration="320" />
   <frame tileid="272" duration="320" />
   <frame tileid="273" duration="320" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="320" />
   <frame tileid="274" duration="320" />
   <frame tileid="275" duration="320" />
   <frame tileid="276" duration="320" />
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="320" />
   <frame tileid="277" duration="320" />
   <frame tileid="278" duration="320" />
   <frame tileid="279" duration="320" />
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="320" />
   <frame tileid="280" duration="320" />
   <frame tileid="281" duration="320" />
   <frame tileid="282" duration="320" />
  </animation>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="320" />
   <frame tileid="283" duration="320" />
   <frame tileid="284" duration="320" />
   <frame tileid="285" duration="320" />
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="320" />
   <frame tileid="286" duration="320" />
   <frame tileid="287" duration="320" />
   <frame tileid="288" duration="320" />
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="320" />
   <frame tileid="289" duration="320" />
   <frame tileid="290" duration="320" />
   <frame tileid="291" duration="320" />
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="320" />
   <frame tileid="292" duration="320" />
   <frame tileid="293" duration="320" />
   <frame tileid="294" duration="320" />
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="320" />
   <frame tileid="295" duration="320" />
   <frame tileid="296" duration="320" />
   <frame tileid="297" duration="320" />
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="320" />
   <frame tileid="298" duration="320" />
   <frame tileid="299" duration="320" />
   <frame tileid="300" duration="320" />
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="320" />
   <frame tileid="301" duration="320" />
   <frame tileid="302" duration="320" />
   <frame tileid="303" duration="320" />
  </animation>
 </tile>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="320" />
   <frame tileid="304" duration="320" />
   <frame tileid="305" duration="320" />
   <frame tileid="306" duration="320" />
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="320" />
   <frame tileid="307" duration="320" />
   <frame tileid="308" duration="320" />
   <frame tileid="309" duration="320" />
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="320" />
   <frame tileid="310" duration="320" />
   <frame tileid="311" duration="320" />
   <frame tileid="312" duration="320" />
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="320" />
   <frame tileid="313" duration="320" />
   <frame tileid="314" duration="320" />
   <frame tileid="315" duration="320" />
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="320" />
   <frame tileid="316" duration="320" />
   <frame tileid="317" duration="320" />
   <frame tileid="318" duration="320" />
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="320" />
   <frame tileid="319" duration="320" />
   <frame tileid="320" duration="320" />
   <frame tileid="321" duration="320" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Grass" type="corner" tile="0">
   <wangcolor name="Grass" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="10" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="11" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="14" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="15" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="16" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="17" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="18" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="23" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="26" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="27" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Meadow" type="corner" tile="36">
   <wangcolor name="Meadow" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="45" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="47" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="48" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="49" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="53" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="58" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="59" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="60" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="61" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="62" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="63" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="64" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Dirt" type="corner" tile="72">
   <wangcolor name="Dirt" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="83" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="84" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="85" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="86" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="87" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="90" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="91" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="95" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="97" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="105" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Water" type="corner" tile="108">
   <wangcolor name="Water" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="113" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="114" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="115" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="116" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="117" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="119" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="121" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="122" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="123" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="125" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Soil" type="corner" tile="126">
   <wangcolor name="Soil" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="127" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="129" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="132" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="134" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="135" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="140" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Thicket" type="corner" tile="141">
   <wangcolor name="Thicket" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="145" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="146" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="147" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="148" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="149" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="151" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="152" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="153" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="155" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="156" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="158" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Fence" type="edge" tile="159">
   <wangcolor name="Fence" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="160" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="161" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="162" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="163" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="164" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="165" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="166" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="168" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="169" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="170" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="171" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="172" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="173" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="174" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Bridge" type="edge" tile="175">
   <wangcolor name="Planks" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="176" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="177" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="178" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="179" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="180" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="181" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="182" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="183" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="184" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="185" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="186" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="187" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="188" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="189" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="190" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
